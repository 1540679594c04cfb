import type { Language } from '../contract';

export type Access = 'public' | 'member' | 'moderator';
export type Layout = 'site' | 'bare';

export interface RouteConfig {
  /** Literal segments and `:params`, such as `/announcements/:id/details`. */
  path: string;
  /** The module whose default export is the page, relative to the remote's folder. */
  page: string;
  /** `public` by default. `member` means signed in and verified. */
  access?: Access;
  /** `site` by default. `bare` has no header and no footer. */
  layout?: Layout;
  /**
   * Public API calls that start before any script has loaded, with the route's `:params` filled in.
   * One without a query of its own is given the page's.
   */
  prefetch?: string | string[];
  /** The slots that the page shows, so that they download beside it. */
  slots?: string[];
  /** The build renders the page as a guest sees it before its data, and a cold load paints that first. */
  prerender?: boolean;
  /**
   * With `prerender`: the field that names the main picture, in the first prefetched answer or in its items.
   * The first paint shows it in the page's first PictureSkeleton.
   */
  picture?: string;
}

export interface MenuEntry {
  to: string;
  order: number;
  label: Record<Language, string>;
  /** Who sees it. A member's entry sits with the account's links; a moderator's is a tab of the back office. */
  access?: Access;
  /** A slot to show after the label. */
  badge?: string;
}

export interface RemoteConfig {
  routes: RouteConfig[];
  /** The slots that this remote fills: each name, and the module whose default export fills it. */
  slots?: Record<string, string>;
  menu?: MenuEntry[];
}

/** Declares all that the shell knows of a remote. */
export function defineRemote(config: RemoteConfig): RemoteConfig {
  return config;
}
