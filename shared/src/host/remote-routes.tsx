import { useAtomValue } from 'jotai';
import type { ComponentType, ReactNode } from 'react';
import { redirect, replace, useLoaderData, type RouteObject } from 'react-router-dom';
import { modulesOfRoute } from '../registry';
import type { Access, Layout, RouteConfig } from '../remote';
import { mayAccess, refusalPath } from './guards';
import { useHost, type Host } from './host-context';
import { RemoteScope } from './remote-scope';

interface LoadedPage {
  app: string;
  access: Access;
  Page: ComponentType;
}

function RemotePage(): ReactNode {
  const { app, access, Page } = useLoaderData<LoadedPage>();
  const user = useAtomValue(useHost().session.user);
  // The session has just changed, and the loader is about to redirect.
  if (!mayAccess(access, user)) return null;
  return (
    <RemoteScope app={app}>
      <Page key={access === 'public' ? undefined : user?.id} />
    </RemoteScope>
  );
}

/** Loads a route's page, and starts its slots without waiting for them. */
export function loadRoute(host: Host, app: string, route: RouteConfig): Promise<ComponentType> {
  const language = host.store.get(host.language.current);
  // A slot reports its own failure, where it is shown.
  for (const slot of modulesOfRoute(host.remotes.releases, app, route).slice(1)) {
    host.remotes.load(slot, language).catch(() => undefined);
  }
  return host.remotes.load({ app, module: route.page }, language);
}

/**
 * The guarded routes of every remote, for one layout.
 * A remote loads in the loader and not in `lazy`, which the router never retries.
 */
export function remoteRoutes(host: Host, layout: Layout): RouteObject[] {
  return Object.entries(host.remotes.releases).flatMap(([app, release]) =>
    release.routes
      .filter((route) => (route.layout ?? 'site') === layout)
      .map((route): RouteObject => ({
        path: route.path,
        Component: RemotePage,
        // A new query changes neither the page nor who may see it.
        shouldRevalidate: ({ currentUrl, nextUrl, defaultShouldRevalidate }) =>
          defaultShouldRevalidate && currentUrl.search === nextUrl.search,
        async loader({ request }): Promise<LoadedPage | Response> {
          const { access = 'public' } = route;
          const user = host.store.get(host.session.user);
          const { pathname, search } = new URL(request.url);
          if (!mayAccess(access, user)) return turnAway(refusalPath(user, pathname + search), pathname);
          return { app, access, Page: await loadRoute(host, app, route) };
        },
      })),
  );
}

/** A refused page takes no step of history, so Back never bounces; nor does it take the previous page's. */
function turnAway(to: string, refused: string): Response {
  return location.pathname === refused ? replace(to) : redirect(to);
}
