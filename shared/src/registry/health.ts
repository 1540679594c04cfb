// What `bouture health` prints, and the releases page shows.
import type { FaultKind, Vital } from './beacon';

/** Answers a `SiteHealth` to a moderator's session, and to a deploy token for its own app. */
export const HEALTH_PATH = '/api/releases/health';

/** The page that shows it, which the standalone frame's build serves. */
export const RELEASES_PAGE_PATH = '/releases/';

export interface ListedRelease {
  app: string;
  version: string;
  status: 'candidate' | 'live' | 'previous' | 'rolled back' | 'superseded' | 'preview';
  /** A candidate's share of browsers. */
  percent?: number | undefined;
  /** Whether that share rises by itself. */
  rollout?: true | undefined;
  /** A preview's name, and its end. */
  preview?: string;
  expires_at?: string;
  published_at: string;
  /** When it was last rolled back or withdrawn, whatever has become of it since. */
  rolled_back_at?: string | undefined;
  commit: string | null;
}

export type Counts = Record<'views' | FaultKind, number>;

export interface CommonFault {
  kind: FaultKind;
  name: string;
  /** `src/page.tsx:12`; a place in the built script when there is no source map; null for a call. */
  place: string | null;
  count: number;
}

export interface ReleaseHealth extends ListedRelease {
  counts: Counts;
  /** The 75th percentile of each: milliseconds, but for CLS. */
  vitals: Partial<Record<Vital, number>>;
  /** The hours of the last week in which something was counted, the oldest first. */
  hours: (Counts & { hour: string })[];
  /** The commonest first. */
  errors: CommonFault[];
}

/** Where the judging of a canary stands, in views and groups of networks that count as evidence. */
export interface Judging {
  /** `thin`: too little traffic to judge. `unclear`: enough, but neither verdict holds yet. */
  state: 'thin' | 'unclear' | 'sound' | 'worse';
  views: number;
  failures: number;
  networks: number;
  /** Without a failure, about this many views give a verdict. */
  needed: number;
}

export interface HistoryEntry {
  at: string;
  app: string;
  /** A token's name, a local user's, or `bouture` for what the server decided. */
  who: string;
  via: 'token' | 'local' | 'automatic';
  /** The command; or `withdraw`, `step`, `stall` or `alarm`. */
  action: string;
  /** What happened, in the sentence that the command printed. */
  what: string;
  reason: string | null;
}

export interface AppHealth {
  app: string;
  /** The newest first, then the previews, which have no figures. */
  releases: ReleaseHealth[];
  /** Null without a canary. */
  judging: Judging | null;
  /** The live release has started failing, and nobody has replaced it. */
  alarm: boolean;
  /** The latest entries, the oldest first. */
  history: HistoryEntry[];
}

export interface SiteHealth {
  apps: AppHealth[];
}
