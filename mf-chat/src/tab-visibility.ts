import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

const isVisible = (): boolean => document.visibilityState === 'visible';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

export function useTabVisible(): boolean {
  return useSyncExternalStore(subscribe, isVisible);
}

/** A sleeping device loses its socket in silence, and takes a while to notice. */
export function useOnTabReturn(act: () => void): void {
  const onChange = useEffectEvent(() => {
    if (isVisible()) act();
  });
  useEffect(() => subscribe(() => onChange()), []);
}
