import { createStore } from 'jotai';
import { SHELL, type Releases } from '../registry';
import type { Api } from '../runtime/api';
import { createApiClient, type ApiClientOptions } from './api/api-client';
import type { Host } from './pages/host-context';
import { createLanguage } from './state/language';
import { createNotifications } from './state/notifications';
import { createPush } from './push/push';
import { RemoteSlot } from './pages/remote-slot';
import { createRemotes, type ImportModule } from './remotes/remotes';
import { createSession } from './session/session';
import { createSite } from './state/site';
import { createSlices } from './state/slices';
import { createStorage } from './state/storage';
import { createStoredState, withoutCaches } from './state/stored-state';

export interface HostOptions {
  releases: Releases;
  importModule: ImportModule;
  /** Where the API is: the page's own origin by default. */
  origin?: string;
  fetch?: ApiClientOptions['fetch'];
  arrived?: ApiClientOptions['arrived'];
  /** Runs before a listener fetches what it missed, which an answer from before its subscription could lack. */
  beforeCatchUp?: () => void;
  /** The router's, when the site's paths do not start at the root. */
  basename?: string;
  /** False keeps cached answers in memory, so that none comes from storage or reaches it. */
  storeCaches?: boolean;
  EmptySlot?: Host['EmptySlot'];
  monitor?: Host['monitor'];
}

/** Creates the one session, API client, store, language and push connection of a page. */
export function createHost(options: HostOptions): Host {
  const { origin = location.origin, fetch = (request: Request) => globalThis.fetch(request) } = options;
  const { arrived, beforeCatchUp, monitor, basename = '', storeCaches = true } = options;
  const ending = new AbortController();
  const lifetime = ending.signal;

  const store = createStore();
  const storage = createStorage(lifetime);
  const stored = createStoredState(storage, lifetime);
  const slices = createSlices(store, storage, storeCaches ? stored : withoutCaches(stored));
  const remotes = createRemotes(store, options.releases, options.importModule);
  const language = createLanguage(store, storage, remotes.translate);

  const client = (
    token: ApiClientOptions['token'],
    onRefused: ApiClientOptions['onRefused'],
    app = SHELL,
  ): Api =>
    createApiClient({
      origin,
      fetch,
      arrived,
      token,
      onRefused,
      onFailed: (call) => void monitor?.(app, 'api', call),
      language: () => store.get(language.current),
    });
  const session = createSession({
    store,
    storage,
    stored,
    slices,
    lifetime,
    apiFor: (token, onRefused) => client(() => token, onRefused),
  });
  const apis: Record<string, Api> = {};
  const apiOf = (app: string): Api =>
    (apis[app] ??= client(() => store.get(session.token), session.refuse, app));
  const api = apiOf(SHELL);

  return {
    store,
    api,
    apiOf,
    monitor,
    session,
    language,
    site: createSite(store, storage, api),
    slices,
    drafts: session.drafts,
    remotes,
    sitePath: ({ pathname, search }) => (pathname.slice(basename.length) || '/') + search,
    notifications: createNotifications(store, slices, lifetime),
    push: createPush({ store, session, api, origin, lifetime, beforeCatchUp }),
    Slot: RemoteSlot,
    EmptySlot: options.EmptySlot,
    dispose: () => ending.abort(),
  };
}
