// What the browser should ask for with the page's first bytes. Its boot script would do so a tenth of a second later,
// along with a dozen scripts.
import { FIRST_PAINT_META, firstPaintFile, PICTURE_BLANK, releaseUrl, SHELL } from '@bouture/shared/registry';
import type { RouteMatch } from '@bouture/shared/registry';
import type { LiveSite } from './live-site';
import { isOwnPath, tag } from './markup';
import { fieldOf } from './templates';

/** The main picture, as the very file that the page will show. `body` is the route's first answer. */
export function announcePicture({ pictures }: LiveSite, { route }: RouteMatch, body: unknown): string[] {
  const source = pictures.get(route);
  const path = fieldOf([body].flat()[0], route.picture ?? '');
  if (!source || !isOwnPath(path)) return [];
  const imagesrcset = source.srcset.replaceAll(PICTURE_BLANK, path);
  return [
    tag('link', {
      rel: 'preload',
      as: 'image',
      fetchpriority: 'high',
      imagesrcset,
      imagesizes: source.sizes,
    }),
  ];
}

/** Of the live releases, and in French: a visitor with a canary or in English fetches her own as well. */
export function announceFirstPaint({ html, live }: LiveSite, { app, route }: RouteMatch): string[] {
  const index = live[app]?.routes.indexOf(route) ?? -1;
  if (index < 0 || !route.prerender || !html.includes(`name="${FIRST_PAINT_META}"`)) return [];
  const urlOf = (owner: string, file: string): string => releaseUrl(owner, live[owner]?.version ?? '', file);
  const paint = (owner: string, place: number): string =>
    tag('link', {
      rel: 'preload',
      as: 'fetch',
      crossorigin: 'anonymous',
      href: urlOf(owner, firstPaintFile(owner, place, 'fr')),
    });
  return [
    ...(route.layout === 'bare' ? [] : [paint(SHELL, 0)]),
    paint(app, index),
    ...(route.illustration
      ? [
          tag('link', {
            rel: 'preload',
            as: 'image',
            fetchpriority: 'high',
            href: urlOf(app, route.illustration),
          }),
        ]
      : []),
  ];
}
