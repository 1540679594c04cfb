import { PAGE_TAG } from '@bouture/shared/registry';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** A phone's "Share" sends the canonical link, which after a navigation would be the first page's. */
export function useDropPageTags(): void {
  const { pathname } = useLocation();
  const [opened] = useState(pathname);
  useEffect(() => {
    if (pathname !== opened) document.querySelectorAll(`head>[${PAGE_TAG}]`).forEach((tag) => tag.remove());
  }, [pathname, opened]);
}
