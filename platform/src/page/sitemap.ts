import type { Releases } from '@bouture/shared/registry';
import { isService, nextPath, type GuestCall } from './guest-call';
import { element } from './markup';
import { fillPath, type Fields } from './templates';

/** A part ends with the page of a list that brings it to this size. */
export const PART_SIZE = 10_000;
/** The protocol allows no more in a part. */
const MAX_PART_SIZE = 50_000;
/** A team's list that never ends is cut here. */
const MAX_PAGES = 5000;

interface Entry {
  path: string;
  modified?: string;
}

/** Where a part starts: in which list, and after how many of its pages. */
export interface Position {
  list: number;
  pages: number;
  /** The API path of the next page. */
  next?: string;
}

export const START: Position = { list: 0, pages: 0 };

function entryOf(template: string, item: unknown): Entry[] {
  const fields = { ...(item as Fields) };
  const path = fillPath(template, fields);
  return path
    ? [{ path, modified: typeof fields.updated_at === 'string' ? fields.updated_at : undefined }]
    : [];
}

/** One part, read page by page from the lists that the routes name. `end` is where the next part starts. */
export async function readPart(
  releases: Releases,
  start: Position,
  call: GuestCall,
): Promise<{ entries: Entry[]; end?: Position }> {
  const routes = Object.values(releases)
    .flatMap((release) => release.routes)
    .filter(({ document }) => document && !document.noindex);
  const lists = routes.filter(({ document }) => document?.sitemap);
  let entries: Entry[] =
    start === START ? routes.filter(({ path }) => !path.includes(':')).map(({ path }) => ({ path })) : [];

  let position = start;
  for (let route = lists[position.list]; route; route = lists[position.list]) {
    if (entries.length >= PART_SIZE) return { entries, end: position };
    const path = position.next ?? route.document?.sitemap ?? '';
    const answer = await call(path);
    // A crawler would take a shorter sitemap for the truth, but one team's outage must not cost the site its own.
    if ((answer?.status ?? 500) >= 500 && !isService(path))
      throw new Error(`The list of ${route.path} is unavailable`);
    const items: unknown[] = Array.isArray(answer?.body)
      ? answer.body.slice(0, MAX_PART_SIZE - PART_SIZE)
      : [];
    const template = route.path;
    entries = entries.concat(items.flatMap((item) => entryOf(template, item)));
    const next = answer && items.length > 0 && position.pages < MAX_PAGES ? nextPath(answer) : undefined;
    position = next
      ? { list: position.list, pages: position.pages + 1, next }
      : { list: position.list + 1, pages: 0 };
  }
  return { entries };
}

/** Where each part starts. Only one part is in memory at a time. */
export async function planParts(releases: Releases, call: GuestCall): Promise<Position[]> {
  const starts = [];
  for (let start: Position | undefined = START; start; start = (await readPart(releases, start, call)).end)
    starts.push(start);
  return starts;
}

function xml(root: string, child: string, entries: Entry[], siteUrl: string): string {
  const lines = entries.map(
    ({ path, modified }) =>
      `<${child}>${element('loc', siteUrl + path)}${modified ? element('lastmod', modified) : ''}</${child}>\n`,
  );
  const namespace = 'http://www.sitemaps.org/schemas/sitemap/0.9';
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="${namespace}">\n${lines.join('')}</${root}>\n`;
}

export const partXml = (entries: Entry[], siteUrl: string): string => xml('urlset', 'url', entries, siteUrl);

export function indexXml(parts: Position[], siteUrl: string): string {
  const entries = parts.map((_, index) => ({ path: `/sitemap.xml?part=${index + 1}` }));
  return xml('sitemapindex', 'sitemap', entries, siteUrl);
}
