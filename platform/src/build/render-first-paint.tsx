// Bundled with an app's pages and run by the build, on stand-ins for the few globals that a host reads.
import type { Language } from '@bouture/shared/contract';
import { createHost, HostProvider } from '@bouture/shared/host';
import { PICTURE_BLANK, type FirstPaint } from '@bouture/shared/registry';
import type { RouteConfig } from '@bouture/shared/remote';
import { PictureBlank } from '@bouture/shared/ui';
import type { ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { ServerStyleSheet } from 'styled-components';

export type Messages = Record<Language, Record<string, string>>;

/** An animation would take a share of every frame from React, which renders the real page meanwhile. */
const OVERRIDES = '*{animation:none!important}';

/** A picture with no address would be drawn as a broken one, and would count as a layout shift once it had one. */
const EMPTY_PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/** React escapes quotes and brackets in text and in values, so these patterns meet its own markup alone. */
function forBootScript(markup: string): string {
  return markup
    .replace(/<title>[^<]*<\/title>|<link [^>]*>/g, '')
    .replace(/ style="/g, ' data-style="')
    .replace(new RegExp(` (src|srcSet)="(?=${PICTURE_BLANK})`, 'g'), ' data-$1="')
    .replace(/ data-src="/g, ` src="${EMPTY_PICTURE}"$&`)
    .replace(/<(input|select|textarea|button)\b/g, '$& inert');
}

/** A page as a guest sees it before its data, with 1 for each parameter. What she typed would be lost, so controls are inert. */
export function render(Page: ComponentType, route: RouteConfig, messages: Messages): FirstPaint {
  const slots = Object.fromEntries((route.slots ?? []).map((name) => [name, './pending']));
  const host = createHost({
    origin: '',
    releases: { other: { version: '', entry: '', scripts: {}, modules: {}, routes: [], menu: [], slots } },
    importModule: () => new Promise(() => undefined),
  });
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
  // The library leaves itself marks for hydration.
  const css = styles
    .getStyleTags()
    .replace(/^<style[^>]*>|<\/style>$|\/\*!sc\*\/\n|data-styled\.g\d+\[.*?\}/g, '');
  return { html: forBootScript(markup), css: css + OVERRIDES };
}
