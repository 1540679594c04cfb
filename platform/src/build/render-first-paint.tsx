// Bundled with an app's pages, and run by the build.
import { DEFAULT_IDENTITY, type Language } from '@bouture/shared/contract';
import { createHost, HostProvider } from '@bouture/shared/host';
import { NAME_BLANK, PICTURE_BLANK } from '@bouture/shared/registry';
import type { RouteConfig } from '@bouture/shared/remote';
import { PictureBlank } from '@bouture/shared/ui';
import type { ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { ServerStyleSheet } from 'styled-components';

export type Messages = Record<Language, Record<string, string>>;

export interface RenderedPage {
  markup: string;
  styleTags: string;
}

/** A page as a guest sees it before its data, with 1 for each parameter. */
export function render(Page: ComponentType, route: RouteConfig, messages: Messages): RenderedPage {
  const slots = Object.fromEntries((route.slots ?? []).map((name) => [name, './pending']));
  const host = createHost({
    origin: '',
    releases: { other: { version: '', entry: '', scripts: {}, modules: {}, routes: [], menu: [], slots } },
    importModule: () => new Promise(() => undefined),
  });
  host.store.set(host.site.current, { ...DEFAULT_IDENTITY, name: NAME_BLANK });
  const router = createMemoryRouter([{ path: route.path, Component: Page }], {
    initialEntries: [route.path.replace(/:\w+/g, '1')],
  });
  const styles = new ServerStyleSheet();
  const markup = renderToStaticMarkup(
    styles.collectStyles(
      <HostProvider host={host} messages={messages}>
        <PictureBlank value={route.picture && PICTURE_BLANK}>
          <RouterProvider router={router} />
        </PictureBlank>
      </HostProvider>,
    ),
  );
  host.dispose();
  return { markup, styleTags: styles.getStyleTags() };
}
