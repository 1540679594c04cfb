import { FirstPaint, remoteRoutes, RouteError, type Host } from '@bouture/shared/host';
import { NotFound } from '@bouture/shared/ui';
import type { RouteObject } from 'react-router-dom';
import { FailedPage, Layout } from './layout';

/** The site's routes: all but the 404 page come from the registry. */
export function siteRoutes(host: Host): RouteObject[] {
  return [
    {
      Component: Layout,
      errorElement: <RouteError ofHost />,
      children: [
        {
          // Under the layout, so that header and footer show while a page loads, and stay when it fails.
          ErrorBoundary: FailedPage,
          HydrateFallback: FirstPaint,
          children: [...remoteRoutes(host), { path: '*', Component: NotFound }],
        },
      ],
    },
  ];
}
