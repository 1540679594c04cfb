import { useEffect, useSyncExternalStore } from 'react';

/**
 * Makes a hook that gives a module once it is here, and fetches it when a component first needs it. The component
 * must be able to do without: a download that fails is tried again by the next one to need it.
 */
export function onDemand<Module>(load: () => Promise<Module>): (isNeeded: boolean) => Module | undefined {
  let loaded: Module | undefined;
  const listeners = new Set<() => void>();
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  function keep(module: Module): void {
    loaded = module;
    for (const listener of listeners) listener();
  }

  return function useModule(isNeeded) {
    useEffect(() => {
      if (isNeeded && !loaded) load().then(keep, () => undefined);
    }, [isNeeded]);
    return useSyncExternalStore(subscribe, () => (isNeeded ? loaded : undefined));
  };
}
