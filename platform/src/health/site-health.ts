import { VITALS } from '@bouture/shared/registry';
import type {
  AppHealth,
  CommonFault,
  ListedRelease,
  ReleaseHealth,
  SiteHealth,
} from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { liveVersion } from '../releases/ledger';
import { listReleases } from '../releases/listing';
import type { ReleaseStore } from '../releases/store';
import { placeFinder } from '../releases/source-maps';
import { assessCanary } from './assess';
import { readFigures } from './figure-files';
import { noFigures, thirdQuartile, type Figures } from './figures';

const ERRORS_SHOWN = 5;
const HISTORY_SHOWN = 50;

async function commonFaults(
  store: ReleaseStore,
  { app, version }: ListedRelease,
  { faults }: Figures,
): Promise<CommonFault[]> {
  const placeOf = placeFinder(store, app, version);
  const merged = new Map<string, CommonFault>();
  for (const { fault, count } of faults) {
    const { kind, name, frames } = fault;
    const place = await placeOf(frames);
    const key = `${kind} ${name} ${place ?? ''}`;
    merged.set(key, { kind, name, place, count: count + (merged.get(key)?.count ?? 0) });
  }
  return [...merged.values()].sort((a, b) => b.count - a.count).slice(0, ERRORS_SHOWN);
}

async function withFigures(store: ReleaseStore, release: ListedRelease): Promise<ReleaseHealth> {
  const figures = release.preview ? noFigures() : await readFigures(store, release.app, release.version);
  return {
    ...release,
    counts: figures.counts,
    vitals: Object.fromEntries(VITALS.map((vital) => [vital, thirdQuartile(figures, vital)])),
    hours: Object.entries(figures.hours).map(([hour, counts]) => ({ hour, ...counts })),
    errors: await commonFaults(store, release, figures),
  };
}

export async function readSiteHealth(store: ReleaseStore, only?: string): Promise<SiteHealth> {
  const ledger = await store.readLedger();
  const history = await store.readHistory();
  const releases = listReleases(ledger).filter(({ app }) => app === (only ?? app));
  if (only && releases.length === 0) throw new Refusal(`${only} has no release on this site.`);

  const apps: AppHealth[] = [];
  for (const name of new Set(releases.map(({ app }) => app))) {
    const app = ledger.apps[name];
    apps.push({
      app: name,
      releases: await Promise.all(
        releases.filter((one) => one.app === name).map((one) => withFigures(store, one)),
      ),
      judging: app ? await assessCanary(store, name, app) : null,
      alarm: Boolean(app?.records[liveVersion(app) ?? '']?.alarmed),
      history: history.filter((entry) => entry.app === name).slice(-HISTORY_SHOWN),
    });
  }
  return { apps };
}
