import type { Language } from '../contract';
import type { ModuleRef, Registry, Releases, RouteMatch } from '../registry';

/** What the boot script leaves for the host. */
export interface Boot {
  registry: Registry;
  /** A host may change these until it loads its first remote. */
  releases: Releases;
  /** The tab asks for a release of its own choice, so nothing was preloaded. */
  pinned: boolean;
  /** Starts to download all that a module needs, side by side. */
  preload: (ref: ModuleRef) => void;
  prefetched: [url: string, response: Promise<Response>][];
  language?: Language;
  /** The route that was preloaded. */
  match?: RouteMatch;
  /** The shell's script has run to its end. */
  started?: true;
  /** Holds the page's first paint. */
  firstPaint?: HTMLElement;
}

declare global {
  interface Window {
    boutureBoot?: Boot;
  }
}
