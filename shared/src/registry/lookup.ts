import type { RouteConfig } from '../remote';
import type { BuiltRoute, Releases } from './registry';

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

export function findSlot(releases: Releases, name: string): ModuleRef | undefined {
  for (const [app, release] of Object.entries(releases)) {
    const module = release.slots[name];
    if (module) return { app, module };
  }
  return undefined;
}

/** The page first, then the slots that it shows. */
export function modulesOfRoute(releases: Releases, app: string, route: RouteConfig): ModuleRef[] {
  const slots = (route.slots ?? []).flatMap((name) => findSlot(releases, name) ?? []);
  return [{ app, module: route.page }, ...slots];
}
