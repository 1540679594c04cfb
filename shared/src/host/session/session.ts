import { atom, type Atom, type PrimitiveAtom } from 'jotai';
import type { User } from '../../contract';
import { SHELL } from '../../registry';
import type { Api } from '../../runtime/api';
import type { Services, Slice } from '../../runtime/services';
import { createDrafts, type HostDrafts } from '../drafts/host-drafts';
import { createRevocations } from './revocations';
import type { Slices, Store } from '../state/slices';
import { asToken, STORAGE_KEYS } from '../../boot/visitor';
import type { SafeStorage } from '../state/storage';
import type { StoredState } from '../state/stored-state';

const REHYDRATION_TIMEOUT_MS = 5000;

const authSlice: Slice<{ user: User | null }> = {
  name: 'auth',
  version: 2,
  initial: { user: null },
  private: true,
};

/** `logout`: the member asked. `refused`: the server turned down a call that the member needed. */
export type SessionEnd = 'logout' | 'refused';

export type HostSession = Services['session'] & {
  token: Atom<string | null>;
  askingToSignOut: PrimitiveAtom<boolean>;
  drafts: HostDrafts;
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
  lifetime: AbortSignal;
  /** A client for one token, whose refusal ends the session without leaving the page. */
  apiFor: (token: string, onRefused: () => void) => Api;
}

export function createSession({ store, storage, stored, slices, lifetime, apiFor }: Parts): HostSession {
  const readStored = (): { token: string | null; user: User | null } => {
    const token = asToken(storage.read(STORAGE_KEYS.token));
    return { token, user: token ? stored.read(SHELL, authSlice).user : null };
  };
  const state = atom(readStored());
  const member = atom((get) => get(state).user);
  const askingToSignOut = atom(false);
  const drafts = createDrafts(store, member, lifetime);
  const revoke = createRevocations(storage, (token) => apiFor(token, () => undefined), lifetime);
  const endListeners = new Set<(reason: SessionEnd) => void>();
  let userRevision = 0;

  function become(token: string | null, user: User | null): void {
    userRevision++;
    if (!token || user?.id !== store.get(state).user?.id) slices.detachPrivate();
    store.set(askingToSignOut, false);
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
    stored.write(SHELL, authSlice, { user });
  }

  function signOut(): void {
    const { token } = store.get(state);
    if (token) revoke(token);
    drafts.clear();
    end('logout');
  }

  async function askToSignOut(): Promise<void> {
    const { token } = store.get(state);
    const hasDrafts = await drafts.hasAny();
    if (store.get(state).token !== token) return;
    if (hasDrafts) store.set(askingToSignOut, true);
    else signOut();
  }

  async function refresh(): Promise<void> {
    const { token } = store.get(state);
    if (!token) return;
    const revision = ++userRevision;
    const onRefused = (): void => {
      if (store.get(state).token === token) end();
    };
    try {
      const user = await apiFor(token, onRefused).get('/validate-token');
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
    user: member,
    drafts,
    askingToSignOut,
    token: atom((get) => get(state).token),
    actions: {
      signIn({ token, user }) {
        const before = store.get(state);
        if (before.token && before.token !== token) revoke(before.token);
        if (before.user?.id !== user.id) stored.clearPrivate();
        become(token, user);
        // Other tabs react to the token, and then read the user.
        stored.write(SHELL, authSlice, { user });
        stored.flush();
        if (!storage.write(STORAGE_KEYS.token, token)) {
          stored.evictCaches();
          storage.write(STORAGE_KEYS.token, token);
        }
      },
      signOut,
      askToSignOut: () => void askToSignOut(),
      discard({ token, user }, options) {
        if (options?.deleted) drafts.clear(user.id);
        else revoke(token);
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
