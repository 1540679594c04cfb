// A call is written as its route is, `GET /announces/:id`, with `*` for text that the build cannot know.
import { API_ROUTES } from '@bouture/shared/contract/schemas';
import type { RouteConfig } from '@bouture/shared/remote';

export const CONTRACT_ROUTES = Object.keys(API_ROUTES);

/** A setting of the site brings these: a team's own server, and hosted Pusher. */
const BY_SETTING = /^\w+ \/(services[/*]|broadcasting\/user-auth$)/;
/** Its start is unknown, or the browser would shorten it. */
const UNREADABLE = /^\w+ (\/?[*:]|$)|\/\.\.?(\/|$)/;

function segmentPattern(segment: string): string {
  if (segment === ':id') return ':\\w+';
  if (segment.startsWith(':')) return '[^/]+';
  const text = segment.replaceAll(/[^\w*]/g, '\\$&').replaceAll(/\*+/g, '.*');
  // An id is a number, so no word stands for one.
  const parameter = /^[\d*]+$/.test(segment) ? ':\\w+' : ':(?!id\\b)\\w+';
  return `(${text}|${parameter})`;
}

export function reaches(call: string, route: string): boolean {
  return new RegExp(`^${call.split('/').map(segmentPattern).join('/')}$`).test(route);
}

/** The calls as a manifest lists them: without their queries, and under their route's name where one fits. */
export function recordOf(calls: string[]): string[] {
  const named = calls.map((written) => {
    const call = written.replace(/[?#].*/s, '').replaceAll(/\*+/g, '*');
    const withIds = call.replaceAll(/\/(\*|\d+|:\w+)(?=\/|$)/g, '/:id');
    return CONTRACT_ROUTES.includes(withIds) ? withIds : call;
  });
  return [...new Set(named)].filter((call) => !BY_SETTING.test(call) && !UNREADABLE.test(call)).sort();
}

export function prefetchCalls(routes: RouteConfig[]): string[] {
  const paths = routes.flatMap(({ prefetch = [], document }) => [prefetch, document?.sitemap ?? []].flat());
  return recordOf(paths.map((path) => `GET ${path}`));
}
