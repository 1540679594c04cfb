import { useAtom, useAtomValue, useStore, type PrimitiveAtom } from 'jotai';
import { use, useMemo, type Dispatch, type SetStateAction } from 'react';
import type { Language, Site, SiteIdentity, User } from '../contract';
import type { Api } from './api';
import { AppContext, useServices, type Toast, type SessionActions, type Slice } from './services';

export interface Session extends SessionActions {
  user: User | null;
}

export function useApi(): Api {
  return useServices().apiOf(use(AppContext));
}

export function useSession(): Session {
  const { session } = useServices();
  return { user: useAtomValue(session.user), ...session.actions };
}

export function useLanguage(): [Language, (language: Language) => void] {
  const { language } = useServices();
  return [useAtomValue(language.current), language.set];
}

/** The name, logo and so on that moderators have given the site. */
export function useSite(): SiteIdentity {
  return useAtomValue(useServices().site.current);
}

/** Shows an answer of `/site` on the whole page, and in the browser's other tabs. */
export function useSetSite(): (site: Site) => void {
  return useServices().site.set;
}

export function useNotify(): (toast: Toast) => void {
  return useServices().notifications.show;
}

function useSliceAtom<T>(slice: Slice<T>): PrimitiveAtom<T> {
  const { slices } = useServices();
  useAtomValue(slices.generation);
  return slices.atomOf(use(AppContext), slice);
}

/** Like useState. A private slice's setter belongs to one session: a late answer cannot write into the next. */
export function useSlice<T>(slice: Slice<T>): [T, Dispatch<SetStateAction<T>>] {
  return useAtom(useSliceAtom(slice));
}

export interface SliceStore<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (onChange: () => void) => () => void;
}

/** A slice for code outside React. Its changes do not render the component; a new session gives a new store. */
export function useSliceStore<T>(slice: Slice<T>): SliceStore<T> {
  const atom = useSliceAtom(slice);
  const store = useStore();
  return useMemo(
    () => ({
      get: () => store.get(atom),
      set: (value) => store.set(atom, value),
      subscribe: (onChange) => store.sub(atom, onChange),
    }),
    [store, atom],
  );
}
