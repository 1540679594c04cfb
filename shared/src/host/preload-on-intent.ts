import { findRoute } from '../registry';
import { mayAccess } from './guards';
import type { Host } from './host-context';
import { loadRoute } from './remote-routes';

/** Loads a page as soon as a link to it is hovered or focused, whichever app shows the link. */
export function preloadOnIntent(host: Host): void {
  const preload = ({ target }: Event): void => {
    const link = target instanceof Element ? target.closest('a') : null;
    const match = link?.origin === location.origin && findRoute(host.remotes.releases, link.pathname);
    if (!match || !mayAccess(match.route.access, host.store.get(host.session.user))) return;
    // If the link is followed, the route tries again and reports.
    loadRoute(host, match.app, match.route).catch(() => undefined);
  };
  document.addEventListener('pointerover', preload);
  document.addEventListener('focusin', preload);
}
