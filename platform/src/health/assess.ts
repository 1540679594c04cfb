// Reads what the evidence says of an app's canary, and of its live release.
import type { Judging } from '@bouture/shared/registry';
import { canaryOf, liveVersion, previousVersion, type AppLedger } from '../releases/ledger';
import type { ReleaseStore } from '../releases/store';
import { since, tally, type Evidence } from './evidence';
import { readFigures } from './figure-files';
import { hasStartedFailing, judgeCanary, viewsNeeded } from './judge';

/** A release that a ledger of an earlier version holds has no such date, and no evidence from before. */
const timeOf = (date: string | undefined): number => (date ? Date.parse(date) : 0);

async function evidenceOf(store: ReleaseStore, name: string, version: string | undefined): Promise<Evidence> {
  return version ? (await readFigures(store, name, version)).evidence : [];
}

export async function assessCanary(
  store: ReleaseStore,
  name: string,
  app: AppLedger,
): Promise<Judging | null> {
  const candidate = canaryOf(app);
  if (!candidate) return null;
  const trial = {
    canary: await evidenceOf(store, name, candidate.version),
    live: await evidenceOf(store, name, liveVersion(app)),
    startedAt: timeOf(candidate.startedAt),
    stepAt: timeOf(candidate.rollout?.stepAt ?? candidate.startedAt),
  };
  const verdict = judgeCanary(trial);
  const weighed = since(trial.canary, verdict === 'worse' ? trial.startedAt : trial.stepAt);
  const { views, failures } = tally(weighed);
  const networks = new Set(weighed.map(([, group]) => group)).size;
  const needed = viewsNeeded(trial);
  const undecided = views < needed || networks < 3 ? 'thin' : 'unclear';
  return { state: verdict === 'undecided' ? undecided : verdict, views, failures, networks, needed };
}

export async function isLiveFailing(store: ReleaseStore, name: string, app: AppLedger): Promise<boolean> {
  const live = liveVersion(app);
  const own = since(await evidenceOf(store, name, live), timeOf(app.records[live ?? '']?.liveAt));
  return hasStartedFailing(own, await evidenceOf(store, name, previousVersion(app)));
}

export function describeJudging({ state, views, failures, networks, needed }: Judging): string {
  const from = networks === 1 ? '1 network' : `${networks} networks`;
  const seen = `${failures} of ${Math.max(views, failures)} views failed, from ${from}`;
  return {
    thin: `Traffic is too thin to judge: ${seen}. A verdict needs about ${needed} views, from 3 networks or more`,
    unclear: `No verdict yet: ${seen}`,
    sound: `It fails no more than the live release: ${seen}`,
    worse: `It fails clearly more than the live release: ${seen}`,
  }[state];
}
