import { remoteRoutes, RouteError, type Host } from '@bouture/shared/host';
import { authPath } from '@bouture/shared/router';
import { NotFound } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration, type RouteObject } from 'react-router-dom';
import { Bar } from './bar/bar';
import { PagePlaceholder } from './pages/placeholder';
import { SignInPlaceholder } from './pages/sign-in-placeholder';
import { SlotPage } from './pages/slot-page';
import { slotPath } from './subject';

function Layout(): ReactNode {
  return (
    <>
      <Bar />
      <main>
        <Outlet />
      </main>
      <ScrollRestoration getKey={({ key, pathname }) => (key === 'default' ? pathname : key)} />
    </>
  );
}

/** Between equal paths the first wins, so a remote that owns the sign-in pages shows its own. */
export function frameRoutes(host: Host): RouteObject[] {
  const pages: RouteObject[] = [
    ...remoteRoutes(host),
    { path: slotPath(':name'), Component: SlotPage },
    { path: authPath('login'), element: <SignInPlaceholder needs="public" /> },
    { path: authPath('email-verification-required'), element: <SignInPlaceholder needs="member" /> },
    { path: '/404', Component: NotFound },
    { path: '*', Component: PagePlaceholder },
  ];
  return [
    {
      Component: Layout,
      ErrorBoundary: RouteError,
      children: [{ ErrorBoundary: RouteError, HydrateFallback: () => null, children: pages }],
    },
  ];
}
