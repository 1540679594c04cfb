import { useLayoutEffect, useState } from 'react';

/** The router opens a page at its top, but the visitor may have scrolled its first paint. Call it above ScrollRestoration. */
export function useEarlyScroll(): void {
  const [scrolled] = useState(() => scrollY);
  useLayoutEffect(() => {
    if (scrolled > 0 && scrollY === 0) scrollTo(0, scrolled);
  }, [scrolled]);
}
