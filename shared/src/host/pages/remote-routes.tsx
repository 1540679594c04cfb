import { useAtomValue } from 'jotai';
import type { ComponentType, ReactNode } from 'react';
import { redirect, replace, useLoaderData, type RouteObject } from 'react-router-dom';
import { modulesOfRoute } from '../../registry';
import type { Access, Layout, RouteConfig } from '../../remote';
import { mayAccess, refusalPath } from './guards';
import { useHost, type Host } from './host-context';
import { RemoteScope } from './remote-scope';

export interface RouteHandle {
  app: string;
  layout: Layout;
}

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

function remoteRoute(host: Host, app: string, route: RouteConfig): RouteObject {
  const { path, access = 'public', layout = 'site' } = route;
  return {
    path,
    handle: { app, layout } satisfies RouteHandle,
    Component: RemotePage,
    // A new query changes neither the page nor who may see it.
    shouldRevalidate: ({ currentUrl, nextUrl, defaultShouldRevalidate }) =>
      defaultShouldRevalidate && currentUrl.search === nextUrl.search,
    // The remote loads here and not in `lazy`, which the router never retries.
    async loader({ request }): Promise<LoadedPage | Response> {
      const user = host.store.get(host.session.user);
      const url = new URL(request.url);
      if (!mayAccess(access, user)) return turnAway(refusalPath(user, host.sitePath(url)), url.pathname);
      void host.monitor?.(app, 'page', url);
      return { app, access, Page: await loadRoute(host, app, route) };
    },
  };
}

/** The guarded routes of every remote. */
export function remoteRoutes(host: Host): RouteObject[] {
  return Object.entries(host.remotes.releases).flatMap(([app, { routes }]) =>
    routes.map((route) => remoteRoute(host, app, route)),
  );
}

/** Redirects so that the refused page leaves no history entry for Back to bounce on, and the previous page keeps its own. */
function turnAway(to: string, refused: string): Response {
  return location.pathname === refused ? replace(to) : redirect(to);
}
