import { PAGE_TAG } from '@bouture/shared/registry';
import type { createBrowserRouter } from 'react-router-dom';

/** A phone's "Share" sends the canonical link, which after a navigation would be the first page's. */
export function dropPageTags(router: ReturnType<typeof createBrowserRouter>): void {
  const opened = location.href;
  router.subscribe(() => {
    if (location.href !== opened)
      document.querySelectorAll(`head>[${PAGE_TAG}]`).forEach((tag) => tag.remove());
  });
}
