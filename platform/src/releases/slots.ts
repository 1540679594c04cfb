import type { Manifest } from './manifest';

/** The slots of the site's own pages, with the remote that shows each. Those remotes go live in any order. */
const SITE_SLOTS = new Map([
  ['announcement.details', 'mf-catalogue'],
  ['header.unread', 'mf-chat'],
  ['home.latest-announcements', 'mf-content'],
  ['home.sections', 'mf-content'],
  ['profile.posts', 'mf-account'],
  ['profile.sections', 'mf-account'],
]);

function slotsShownBy({ routes, menu }: Manifest): string[] {
  return [...routes.flatMap(({ slots = [] }) => slots), ...menu.flatMap(({ badge }) => badge ?? [])];
}

/**
 * The slots that a new build fills, and that none of the `served` releases shows.
 * One that the app's `live` release fills too is let through: another team's removal must not hold this one up.
 */
export function unshownSlots(build: Manifest, live: Manifest | undefined, served: Manifest[]): string[] {
  const shown = new Set(served.flatMap(slotsShownBy));
  const isAwaited = (name: string): boolean =>
    SITE_SLOTS.has(name) && !served.some(({ app }) => app === SITE_SLOTS.get(name));
  const names = [...shown].sort().join(', ') || 'none';
  return Object.keys(build.slots)
    .filter((name) => !shown.has(name) && !isAwaited(name) && !Object.hasOwn(live?.slots ?? {}, name))
    .map(
      (name) =>
        `${build.app} ${build.version} fills the slot "${name}", which no live page lists in its route's "slots". The site's slots are: ${names}`,
    );
}
