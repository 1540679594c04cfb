import { join } from 'node:path';
import { LANGUAGES, type Language } from '@bouture/shared/contract';
import { createHost, followSession, HostProvider, remoteRoutes, RouteError } from '@bouture/shared/host';
import type { Host, HostOptions, ImportModule } from '@bouture/shared/host';
import { messagesModule, SHELL, type Releases } from '@bouture/shared/registry';
import { declarationOf, type RemoteConfig } from '@bouture/shared/remote';
import { act, render, type RenderResult } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { useEffect, type ReactNode } from 'react';
import { createMemoryRouter, RouterProvider, type DataRouter, type RouteObject } from 'react-router-dom';
import { mergeMessages, messageFiles } from '../build/messages';
import { findApp, listApps } from '../build/project';
import type { TestMember } from './members';
import { CHECKOUT, type TestServer } from './processes';

/** The real API, with demo content, that all the test files of one run share. */
export const server = JSON.parse(process.env.BOUTURE_TEST_SERVER ?? '{}') as TestServer;

export interface RenderOptions {
  as?: TestMember;
  /** English by default. */
  language?: Language;
  /** Stands between the page and the API, to delay a call or to lose its answer. */
  fetch?: HostOptions['fetch'];
  /** The answers that came before the page's code. */
  arrived?: HostOptions['arrived'];
  /** What the filler at `/slots/{name}` is given. */
  props?: object;
}

export interface Rendered extends RenderResult {
  user: UserEvent;
  router: DataRouter;
  host: Host;
  /** The router's path and query. */
  url: () => string;
}

const APPS = listApps(CHECKOUT);

function messagesOf(name: string, language: Language): Record<string, string> {
  // A project has no shell, whose part it takes itself.
  const app = (name === SHELL ? APPS[0] : undefined) ?? findApp(name, CHECKOUT);
  return mergeMessages(messageFiles(app, language));
}

const importSource: ImportModule = async ({ app, module }) => {
  const language = LANGUAGES.find((other) => messagesModule(other) === module);
  if (language) return { default: messagesOf(app, language) };
  return (await import(join(findApp(app, CHECKOUT).folder, module))) as { default: unknown };
};

async function releasesOf(apps: string[]): Promise<Releases> {
  const releases: Releases = {};
  for (const app of apps) {
    const config = (await importSource({ app, module: 'remote.config.ts' })).default as RemoteConfig;
    releases[app] = {
      version: 'source',
      entry: '',
      scripts: {},
      modules: {},
      ...declarationOf(config),
    };
  }
  return releases;
}

function Site({ host, router }: Pick<Rendered, 'host' | 'router'>): ReactNode {
  useEffect(
    () => () => {
      host.dispose();
      router.dispose();
    },
    [host, router],
  );
  return (
    <HostProvider host={host} messages={{ fr: messagesOf(SHELL, 'fr'), en: messagesOf(SHELL, 'en') }}>
      <RouterProvider router={router} />
    </HostProvider>
  );
}

function mount(
  routes: (host: Host) => RouteObject[],
  url: string,
  releases: Releases,
  options: RenderOptions,
): Rendered {
  localStorage.setItem('language', options.language ?? 'en');
  const EmptySlot = ({ name }: { name: string }): ReactNode => <p>Slot {name}</p>;
  const host = createHost({
    releases,
    importModule: importSource,
    origin: server.url,
    fetch: options.fetch,
    arrived: options.arrived,
    EmptySlot,
  });
  if (options.as) host.session.actions.signIn(options.as);
  const router = createMemoryRouter(routes(host), { initialEntries: [url] });
  followSession(host, router);
  return {
    ...render(<Site host={host} router={router} />),
    user: userEvent.setup({ applyAccept: false }),
    router,
    host,
    url: () => router.state.location.pathname + router.state.location.search,
  };
}

/** Renders one element with the services and the kit's messages. */
export function renderUi(element: ReactNode, options: RenderOptions & { url?: string } = {}): Rendered {
  return mount(() => [{ path: '*', element }], options.url ?? '/', {}, options);
}

/** Renders a host's routes over the sources of some remotes, and waits for the page at `url`. */
export async function renderRoutes(
  routes: (host: Host) => RouteObject[],
  apps: string[],
  url: string,
  options: RenderOptions = {},
): Promise<Rendered> {
  const rendered = mount(routes, url, await releasesOf(apps), options);
  const { router } = rendered;
  await act(async () => {
    while (!router.state.initialized || router.state.navigation.state !== 'idle') {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
  return rendered;
}

/**
 * Opens a remote alone, behind the real guards, at one of its routes or at `/slots/{name}`.
 * Another remote's page reads "Another remote's page", and its slot "Slot {name}".
 */
export function renderRemote(app: string, url: string, options: RenderOptions = {}): Promise<Rendered> {
  const routes = (host: Host): RouteObject[] => [
    {
      ErrorBoundary: RouteError,
      HydrateFallback: () => null,
      children: [
        ...remoteRoutes(host),
        {
          path: '/slots/:name',
          element: <host.Slot name={url.split('/').at(-1) ?? ''} props={options.props} />,
        },
        { path: '*', element: <p>Another remote&apos;s page</p> },
      ],
    },
  ];
  return renderRoutes(routes, [app], url, options);
}
