import type { RouteConfig } from '../remote';
import type { BuiltRoute, Releases } from './registry';

const DEFAULT_ORDER = 50;

export interface ModuleRef {
  app: string;
  module: string;
}

export interface RouteMatch {
  app: string;
  route: BuiltRoute;
  params: Record<string, string>;
}

function matchPath(pattern: string, pathname: string): Record<string, string> | undefined {
  const expected = pattern.split('/').filter(Boolean);
  const actual = pathname.split('/').filter(Boolean);
  const params: Record<string, string> = {};
  if (expected.length !== actual.length) return undefined;
  for (const [index, segment] of expected.entries()) {
    const value = actual[index] ?? '';
    if (segment.startsWith(':')) params[segment.slice(1)] = value;
    else if (segment !== value) return undefined;
  }
  return params;
}

/** Finds a path's route without the router, for preloading. A literal segment wins over a parameter. */
export function findRoute(releases: Releases, pathname: string): RouteMatch | undefined {
  return Object.entries(releases)
    .flatMap(([app, release]) =>
      release.routes.flatMap((route) => {
        const params = matchPath(route.path, pathname);
        return params ? [{ app, route, params }] : [];
      }),
    )
    .sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length)[0];
}

/** A slot's fillers, by their order and then by their remote's name. */
export function findFillers(releases: Releases, name: string): ModuleRef[] {
  const orderOf = (app: string): number => releases[app]?.slotOrder?.[name] ?? DEFAULT_ORDER;
  return Object.keys(releases)
    .sort()
    .sort((a, b) => orderOf(a) - orderOf(b))
    .flatMap((app) => {
      const module = releases[app]?.slots[name];
      return module ? { app, module } : [];
    });
}

/** The page first, then the fillers of the slots that it shows. */
export function modulesOfRoute(releases: Releases, app: string, route: RouteConfig): ModuleRef[] {
  const slots = (route.slots ?? []).flatMap((name) => findFillers(releases, name));
  return [{ app, module: route.page }, ...slots];
}

/** The API paths of a route's `prefetch`. `search` is the page's query. */
export function prefetchPaths({ route, params }: RouteMatch, search: string): string[] {
  const isPublic = (route.access ?? 'public') === 'public';
  // Anything but a plain word could lead the member's token to another path.
  const asked = isPublic
    ? []
    : [...new URLSearchParams(search)].filter(([, value]) => /^[\w-]+$/.test(value));
  const values = new Map([...asked, ...Object.entries(params)]);
  return [route.prefetch ?? []].flat().flatMap((pattern) => {
    const path = pattern.replace(
      /:(\w+)/g,
      (blank, name: string) => values.get(name) ?? (isPublic ? '' : blank),
    );
    if (!isPublic && /:\w/.test(path)) return [];
    return path.includes('?') ? path : path + search;
  });
}
