import { previewPath } from '@bouture/api/picture-paths';
import { PREVIEW_SIZE } from '@bouture/api/picture-preview';
import { identityOf, type Site } from '@bouture/shared/contract';
import { PAGE_TAG } from '@bouture/shared/registry';
import type { PageDescription } from './describe-page';
import { element, isOwnPath, jsonScript, oneLine, summary, tag } from './markup';

/** Changes with the logo, so that no cache keeps the old one's picture. */
const logoQuery = ({ logo }: Site): string => (logo ? `v=${/\w{8}(?=\.)/.exec(logo)?.[0] ?? ''}` : '');

const withQuery = (path: string, ...query: string[]): string =>
  [path, query.filter(Boolean).join('&')].filter(Boolean).join('?');

function icons(site: Site): string[] {
  const href = (size: number): string => withQuery('/api/site/icon', `size=${size}`, logoQuery(site));
  const icon = (size: number): string =>
    tag('link', { rel: 'icon', type: 'image/png', sizes: `${size}x${size}`, href: href(size) });
  // The default logo is the shell's own SVG.
  return [
    tag('link', { rel: 'apple-touch-icon', href: href(180) }),
    ...(site.logo ? [icon(32), icon(192)] : []),
  ];
}

/** The picture of a link's preview. Only the server's own have a known size. */
function previewPicture(
  { picture }: PageDescription,
  site: Site,
): { path: string; size?: typeof PREVIEW_SIZE } {
  if (!isOwnPath(picture)) return { path: withQuery('/api/site/card', logoQuery(site)), size: PREVIEW_SIZE };
  return picture.startsWith('/pictures/public/')
    ? { path: previewPath(picture), size: PREVIEW_SIZE }
    : { path: picture };
}

/** The head's part that depends on the page and on the site's identity. */
export function headTags(page: PageDescription, site: Site, siteUrl: string): string[] {
  const title = oneLine(page.title ?? site.name);
  const description = summary(page.description);
  const url = page.path && siteUrl + page.path;
  const { path, size } = previewPicture(page, site);
  const image = siteUrl + path;
  const openGraph = {
    type: 'website',
    site_name: site.name,
    locale: 'fr_FR',
    url,
    title,
    description,
    image,
    'image:type': size && 'image/jpeg',
    'image:width': size?.width,
    'image:height': size?.height,
    'image:alt': title,
  };
  const ofPage = { [PAGE_TAG]: '' };
  return [
    element('title', page.title ? `${title} · ${site.name}` : site.name),
    jsonScript({ id: 'site' }, identityOf(site)),
    ...icons(site),
    tag('meta', { name: 'description', content: description, ...ofPage }),
    page.noindex ? tag('meta', { name: 'robots', content: 'noindex', ...ofPage }) : '',
    url ? tag('link', { rel: 'canonical', href: url, ...ofPage }) : '',
    ...Object.entries(openGraph).map(([name, content]) =>
      content === undefined ? '' : tag('meta', { property: `og:${name}`, content, ...ofPage }),
    ),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image', ...ofPage }),
    page.jsonLd
      ? jsonScript(
          { type: 'application/ld+json', ...ofPage },
          { '@context': 'https://schema.org', url, image, ...page.jsonLd },
        )
      : '',
  ].filter(Boolean);
}
