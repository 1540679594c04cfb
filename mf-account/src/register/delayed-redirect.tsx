import { useNavigate } from '@bouture/shared/router';
import { useEffect } from 'react';

/** Replaces the page after a while, unless the visitor has set off elsewhere. */
export function DelayedRedirect({ to, delayMs }: { to: string; delayMs: number }): null {
  const navigate = useNavigate();

  useEffect(() => {
    const timer = setTimeout(() => void navigate(to, { replace: true }), delayMs);
    const listening = new AbortController();
    const { signal } = listening;
    signal.addEventListener('abort', () => clearTimeout(timer));

    // This page stays mounted while the next one loads. The router takes a link over by preventing its default.
    function onClick({ defaultPrevented, target }: MouseEvent): void {
      if (defaultPrevented && (target as Element).closest('a')) listening.abort();
    }
    addEventListener('click', onClick, { signal });
    addEventListener('popstate', () => listening.abort(), { signal });
    return () => listening.abort();
  }, [navigate, to, delayMs]);

  return null;
}
