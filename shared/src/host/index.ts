// For hosts alone: the shell, the standalone frame and the test harness.
export { createHost } from './create-host';
export type { HostOptions } from './create-host';
export { fetchRelease } from './fetch-release';
export { followSession } from './follow-session';
export { mayAccess } from './guards';
export { useHost } from './host-context';
export type { Host } from './host-context';
export { HostProvider } from './host-provider';
export { fetchWithPrefetched } from './prefetched';
export { preloadOnIntent } from './preload-on-intent';
export { remoteRoutes } from './remote-routes';
export type { ImportModule, Messages } from './remotes';
export { RouteError } from './route-error';
export { federatedImport } from './federation';
export { readBoot } from '../boot/boot-state';
export type { RouteHandle } from './remote-routes';
export { applyPins, leavePins } from './pins';
export type { Pins } from './pins';
