import type { ComponentType } from 'react';
import type { Api } from '../../runtime/api';
import { useServices, type Services } from '../../runtime/services';
import type { HostDrafts } from '../drafts/host-drafts';
import type { Monitor } from '../monitor/monitor';
import type { Notifications } from '../state/notifications';
import type { Remotes } from '../remotes/remotes';
import type { HostSession } from '../session/session';
import type { HostSite } from '../state/site';
import type { Store } from '../state/slices';

/** The services as their host sees them. */
export interface Host extends Services {
  store: Store;
  session: HostSession;
  site: HostSite;
  notifications: Notifications;
  remotes: Remotes;
  drafts: HostDrafts;
  /** The host's own client. */
  api: Api;
  /** Only the site has one. */
  monitor: Monitor | undefined;
  /** A location as remotes know it: its path without the router's basename, and its query. */
  sitePath: (location: { pathname: string; search: string }) => string;
  /** Stands for a slot that no remote fills. */
  EmptySlot: ComponentType<{ name: string }> | undefined;
  /** Disconnects, and stops listening to the window. */
  dispose: () => void;
}

export function useHost(): Host {
  return useServices() as Host;
}
