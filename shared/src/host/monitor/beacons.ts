import { BEACON_LIMITS, BEACON_PATH, type Fault, type ReleaseNews, type Releases } from '../../registry';

const GATHER_MS = 3000;
/** A page that throws in a loop says nothing new after this many. */
const FAULTS_PER_TAB = 30;

export interface Beacons {
  view: (app: string) => void;
  /** `blamed` makes it evidence against the release. */
  fault: (app: string, fault: Fault, blamed: boolean) => void;
  vital: (app: string, vitals: ReleaseNews['vitals']) => void;
  send: () => void;
}

/** Gathers what a tab sees of each release, and sends it in batches. `isOutage` keeps views from the evidence. */
export function createBeacons(releases: Releases, isOutage: (app: string) => boolean): Beacons {
  const pending = new Map<string, ReleaseNews>();
  const failed = new Set<string>();
  let faults = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function newsOf(app: string): ReleaseNews {
    const version = releases[app]?.version ?? '';
    const judged = { views: 0, failed: false };
    const news = pending.get(app) ?? { app, version, views: 0, faults: [], vitals: {}, judged };
    pending.set(app, news);
    timer ??= setTimeout(send, GATHER_MS);
    return news;
  }

  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    const batch = [...pending.values()].slice(0, BEACON_LIMITS.releases);
    pending.clear();
    if (batch.length === 0 || !navigator.onLine) return;
    for (const { app, judged } of batch) if (isOutage(app) && !judged.failed) judged.views = 0;
    navigator.sendBeacon(BEACON_PATH, new Blob([JSON.stringify(batch)], { type: 'application/json' }));
  }

  return {
    send,
    view(app) {
      const news = newsOf(app);
      if (news.views === BEACON_LIMITS.views) return;
      news.views++;
      if (!failed.has(app)) news.judged.views++;
    },
    fault(app, fault, blamed) {
      const isFirst = blamed && !failed.has(app);
      if (++faults > FAULTS_PER_TAB && !isFirst) return;
      const news = newsOf(app);
      if (news.faults.length < BEACON_LIMITS.faults) news.faults.push(fault);
      if (!isFirst) return;
      failed.add(app);
      news.judged.failed = true;
    },
    vital: (app, vitals) => void Object.assign(newsOf(app).vitals, vitals),
  };
}
