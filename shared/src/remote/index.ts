import type { Language } from '../contract';
import type { DocumentConfig } from './document';

export type * from './document';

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
   * API calls whose answers come with the page, or start beside it, with the route's `:params` filled in.
   * One without a query of its own is given the page's. On a route that is not public, a `:param` may also
   * name a parameter of the page's query, and the call is left out when the query lacks it.
   */
  prefetch?: string | string[];
  /** The slots that the page shows, so that other remotes may fill them, and download beside it. */
  slots?: string[];
  /**
   * The build renders the page as a guest sees it before its data, and a guest's cold load paints that first.
   * With `everyone`, so does a member's.
   */
  prerender?: boolean | 'everyone';
  /**
   * With `prerender`: the field that names the main picture, in the first prefetched answer or in its items.
   * The first paint shows it in the page's first PictureSkeleton.
   */
  picture?: string;
  /** The head and the text that the server gives the page. */
  document?: DocumentConfig;
}

export interface MenuEntry {
  to: string;
  order: number;
  label: Record<Language, string>;
  /** Who sees it. A member's entry sits with the account's links; a moderator's is a tab of the back office. */
  access?: Access;
  /** A slot to show after the label. */
  badge?: string;
  /** `header` by default. */
  place?: 'header' | 'footer';
}

export interface Filler {
  /** The module whose default export fills the slot. */
  module: string;
  /** Among the slot's fillers, the lowest comes first. 50 by default. */
  order?: number;
}

export interface RemoteConfig {
  routes: RouteConfig[];
  /** The slots that this remote fills: each name, with its filler or just its module. */
  slots?: Record<string, string | Filler>;
  menu?: MenuEntry[];
}

/** Declares all that the shell knows of a remote. */
export function defineRemote(config: RemoteConfig): RemoteConfig {
  return config;
}

/** A `RemoteConfig` as a release holds it. */
export interface Declaration {
  routes: RouteConfig[];
  /** The module that fills each slot. */
  slots: Record<string, string>;
  slotOrder?: Record<string, number>;
  menu: MenuEntry[];
}

export function declarationOf({ routes, slots = {}, menu = [] }: RemoteConfig): Declaration {
  const declaration: Declaration = { routes, slots: {}, menu };
  for (const [name, filler] of Object.entries(slots)) {
    const { module, order }: Filler = typeof filler === 'string' ? { module: filler } : filler;
    declaration.slots[name] = module;
    if (order !== undefined) (declaration.slotOrder ??= {})[name] = order;
  }
  return declaration;
}
