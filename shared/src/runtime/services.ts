import type { Atom, PrimitiveAtom } from 'jotai';
import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Channel, Language, Login, Site, SiteIdentity, User } from '../contract';
import { SHELL } from '../registry';
import type { Api } from './api';
import type { Drafts } from './drafts';

export interface SessionActions {
  signIn: (login: Login) => void;
  /** Ends the session in every tab, erases the member's drafts, and goes to login. */
  signOut: () => void;
  /** For a logout button: signs out, after a question if a draft or an unsent message would be erased. */
  askToSignOut: () => void;
  /** For a login that never became the session, as a suspended member's. `deleted` erases its drafts too. */
  discard: (login: Login, options?: { deleted: boolean }) => void;
  setUser: (user: User) => void;
  /** Fetches the user again. It never rejects. */
  refresh: () => Promise<void>;
}

export interface Toast {
  type: 'success' | 'info' | 'warning' | 'error';
  message: string;
  description?: string | undefined;
}

/** A named part of the state stored under `root`. Its name need only be unique within the remote. */
export interface Slice<T> {
  name: string;
  /** Raise it when T changes: a stored value of another version is dropped, or set aside if durable. */
  version: number;
  initial: T;
  /** Cleared when the session ends or changes hands. */
  private?: boolean;
  /** Not a cache: tabs share it, and it is kept when storage fills up. What a member types belongs in drafts. */
  durable?: boolean;
  /** The part of the value to store, which keeps storage bounded. */
  stored?: (value: T) => T;
}

export interface ChannelListener {
  onEvent: (name: string, payload: unknown) => void;
  onSubscribed: () => void;
}

export interface AnySlot {
  name: string;
  props?: object;
  /** Shown in a filler's place while it loads. */
  loading?: ReactNode;
  /** Shown in the place of a filler that cannot be loaded, or throws. */
  failed?: (retry: () => void) => ReactNode;
}

export type OpenDrafts = <T>(app: string, kind: string) => Drafts<T>;

/** What the hooks need of their host, be it the shell, the standalone frame or a test. */
export interface Services {
  /** Each app has a client of its own, so that a failed call is counted for the release that made it. */
  apiOf: (app: string) => Api;
  session: { user: Atom<User | null>; actions: SessionActions };
  language: { current: Atom<Language>; set: (language: Language) => void };
  site: { current: Atom<SiteIdentity>; set: (site: Site) => void };
  notifications: { show: (toast: Toast) => void };
  slices: { generation: Atom<number>; atomOf: <T>(app: string, slice: Slice<T>) => PrimitiveAtom<T> };
  drafts: { current: Atom<OpenDrafts> };
  push: { listen: (channel: Channel, listener: ChannelListener) => () => void };
  Slot: ComponentType<AnySlot>;
}

export const ServicesContext = createContext<Services | null>(null);

/** The app whose component is rendering. It keeps one remote's stored names apart from another's. */
export const AppContext = createContext(SHELL);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services)
    throw new Error('This component must be rendered by the shell, the standalone frame or a test host.');
  return services;
}
