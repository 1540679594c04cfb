import type { Site } from '@bouture/shared/contract';
import { CARRIED_ANSWERS, findRoute, prefetchPaths } from '@bouture/shared/registry';
import type { CarriedAnswer } from '@bouture/shared/registry';
import { announceFirstPaint, announcePicture } from './announce';
import { describePage, NOT_FOUND, undisclosed, type PageDescription } from './describe-page';
import { isService, type Answer, type GuestCall } from './guest-call';
import { headTags } from './head';
import type { LiveSite } from './live-site';
import { jsonScript, tag } from './markup';
import { withoutScripts } from './without-scripts';

/** A longer answer would hold up the first paint, so the browser asks for it. */
const MAX_CARRIED = 128 * 1024;

export interface ComposedPage {
  status: number;
  html: string;
}

/** The head lists the calls, and the body has their answers, which may name members. */
function carry(paths: string[], answers: (Answer | undefined)[]): { head: string[]; body: string } {
  const carried = new Map<string, CarriedAnswer>();
  for (const [index, path] of paths.entries()) {
    const answer = answers[index];
    if (answer?.body !== undefined && answer.size <= MAX_CARRIED)
      carried.set(isService(path) ? `fr${path}` : path, [answer.body, answer.link]);
  }
  if (carried.size === 0) return { head: [], body: '' };
  return {
    head: [tag('meta', { name: CARRIED_ANSWERS, content: [...carried.keys()].join(' ') })],
    body: jsonScript({ id: CARRIED_ANSWERS }, [...carried.values()]),
  };
}

/** Works on the page of every released shell. The head's part goes before the boot script, which reads it. */
function intoPage(html: string, site: Site, head: string[], body: string): string {
  const [before, after] = [html.slice(0, html.indexOf('<script')), html.slice(html.indexOf('<script'))];
  const rest = (site.logo ? after.replace(/<link rel="icon"[^>]*>/, '') : after)
    .replace(/<noscript>.*<\/noscript>/s, '')
    .replace('</body>', () => `${body}</body>`);
  return `${before.replace(/<title>.*<\/title>|<meta name="description"[^>]*>/gs, '')}${head.join('\n')}\n${rest}`;
}

/**
 * The page at `url`, which is the same for every client. No remote's code runs: a route's document is data.
 * Undefined when the API does not say in time whose site this is.
 */
export async function composePage(
  state: LiveSite,
  url: URL,
  siteUrl: string,
  call: GuestCall,
): Promise<ComposedPage | undefined> {
  const { html, live, candidates } = state;
  const match = findRoute(live, url.pathname) ?? findRoute(candidates, url.pathname);
  // A pinned tab runs other releases, with routes and calls of their own.
  const isPinned = url.searchParams.has('pin');
  const shown = !isPinned && (match?.route.access ?? 'public') === 'public' ? match : undefined;
  const paths = shown ? prefetchPaths(shown, url.search) : [];
  const [identity, ...answers] = await Promise.all(['/site', ...paths].map(call));
  const site = identity?.body as Site | undefined;
  if (!site) return undefined;

  const unshown: PageDescription = match || isPinned ? undisclosed(site) : NOT_FOUND;
  const page = shown ? describePage(shown, answers, site) : unshown;
  const carried = carry(page.status === 200 ? paths : [], answers);
  const head = [
    ...(shown
      ? [...announcePicture(state, shown, answers[0]?.body), ...announceFirstPaint(state, shown)]
      : []),
    ...headTags(page, site, siteUrl),
    ...carried.head,
  ];
  return {
    status: page.status,
    html: intoPage(html, site, head, withoutScripts(page, site, live) + carried.body),
  };
}
