import { atom, type Atom } from 'jotai';
import type { User } from '../contract';
import type { Api } from '../runtime/api';
import type { Services, Slice } from '../runtime/services';
import type { Slices } from './slices';
import { asToken, STORAGE_KEYS, type SafeStorage } from './storage';
import type { Store } from './store';
import type { StoredState } from './stored-state';

const REHYDRATION_TIMEOUT_MS = 5000;

const authSlice: Slice<{ user: User | null }> = {
  name: 'auth',
  version: 2,
  initial: { user: null },
  private: true,
};

/** `logout`: she asked. `refused`: the server turned down a call that she needed. */
export type SessionEnd = 'logout' | 'refused';

export type HostSession = Services['session'] & {
  token: Atom<string | null>;
  refuse: (token: string | null) => void;
  onEnd: (listener: (reason: SessionEnd) => void) => void;
  /** Settles once it is known who is signed in, or after five seconds. */
  rehydrate: () => Promise<void>;
};

interface Parts {
  store: Store;
  storage: SafeStorage;
  stored: StoredState;
  slices: Slices;
  /** A client for one token, whose refusal ends the session without leaving the page. */
  apiFor: (token: string, onRefused: () => void) => Api;
}

export function createSession({ store, storage, stored, slices, apiFor }: Parts): HostSession {
  const readStored = (): { token: string | null; user: User | null } => {
    const token = asToken(storage.read(STORAGE_KEYS.token));
    return { token, user: token ? stored.read(authSlice).user : null };
  };
  const state = atom(readStored());
  const endListeners = new Set<(reason: SessionEnd) => void>();
  let userRevision = 0;

  function become(token: string | null, user: User | null): void {
    userRevision++;
    if (!token || user?.id !== store.get(state).user?.id) slices.detachPrivate();
    store.set(state, { token, user });
  }

  function end(reason?: SessionEnd): void {
    stored.clearPrivate();
    storage.write(STORAGE_KEYS.token, null);
    become(null, null);
    if (reason) for (const listener of endListeners) listener(reason);
  }

  function setUser(user: User): void {
    const current = store.get(state);
    if (!current.token || (current.user && current.user.id !== user.id)) return;
    userRevision++;
    store.set(state, { token: current.token, user });
    stored.write(authSlice, { user });
  }

  function revoke(token: string | null): void {
    // The token is forgotten here either way; one that the server never hears of expires.
    if (token)
      apiFor(token, () => undefined)
        .post('/users/logout')
        .catch(() => undefined);
  }

  async function refresh(): Promise<void> {
    const { token } = store.get(state);
    if (!token) return;
    const revision = ++userRevision;
    const onRefused = (): void => {
      if (store.get(state).token === token) end();
    };
    try {
      const user = await apiFor(token, onRefused).get<User>('/validate-token');
      if (revision === userRevision) setUser(user);
    } catch {
      // While the server is away, the stored user stands.
    }
  }

  storage.watch(STORAGE_KEYS.token, () => {
    const { token, user } = readStored();
    if (token === store.get(state).token) return;
    // This tab may have written since the other one logged out.
    if (!token) stored.clearPrivate();
    become(token, user);
    void refresh();
  });

  return {
    user: atom((get) => get(state).user),
    token: atom((get) => get(state).token),
    actions: {
      signIn({ token, user }) {
        const before = store.get(state);
        if (before.token !== token) revoke(before.token);
        if (before.user?.id !== user.id) stored.clearPrivate();
        become(token, user);
        // Other tabs react to the token, and then read the user.
        stored.write(authSlice, { user });
        stored.flush();
        if (!storage.write(STORAGE_KEYS.token, token)) {
          stored.evictCaches();
          storage.write(STORAGE_KEYS.token, token);
        }
      },
      signOut() {
        revoke(store.get(state).token);
        end('logout');
      },
      setUser,
      refresh,
    },
    refuse(token) {
      if (token === store.get(state).token) end('refused');
    },
    onEnd: (listener) => void endListeners.add(listener),
    async rehydrate() {
      const refreshed = refresh();
      if (store.get(state).user) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      await Promise.race([
        refreshed,
        new Promise((resolve) => (timer = setTimeout(resolve, REHYDRATION_TIMEOUT_MS))),
      ]);
      clearTimeout(timer);
    },
  };
}
