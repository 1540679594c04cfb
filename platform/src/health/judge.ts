// The sequential tests. docs/health.md states them, and judge.test.ts measures them.
import { holdsWithoutAnyGroup, latest, since, tally, type Evidence, type Tally } from './evidence';

/** No release is held to a better rate than this. */
const BACKGROUND_RATE = 0.01;
/** A baseline with fewer views is filled up with good ones, so that a release that always fails needs no comparison. */
const CREDITED_VIEWS = 20;
/** How many times as often a bad release might fail. The likelihood ratio is averaged over these. */
const WORSE_BY = [4, 12, 100];
/** By Ville's inequality, a likelihood ratio ever reaches 1/p by chance with a probability under p. */
const ODDS_OF_WORSE = 100;
const ODDS_OF_SOUND = 20;
/** The least rate that a step of a rollout must rule out. */
const BAD_RATE = 0.05;
/** The live release's earlier views fill its side of the comparison up to this many. */
const BASELINE_VIEWS = 100;
/** A live release is judged on its latest views, against those that came before them. */
const ALARM_VIEWS = { latest: 300, before: 1000 };

export interface Trial {
  canary: Evidence;
  live: Evidence;
  /** When visitors began to get the canary. */
  startedAt: number;
  /** When its share last changed. */
  stepAt: number;
}

export type Verdict = 'worse' | 'sound' | 'undecided';

function credited({ views, failures }: Tally): Tally {
  const all = Math.max(views, failures, CREDITED_VIEWS);
  return { views: all, failures: Math.max(failures, all * BACKGROUND_RATE) };
}

/** If both fail alike, each failure is the suspect's with a probability equal to its share of the views. */
function failsClearlyMore(suspect: Tally, baseline: Tally): boolean {
  const other = credited(baseline);
  const views = Math.max(suspect.views, suspect.failures);
  const share = views / (views + other.views);
  const failures = suspect.failures + other.failures;
  const ratios = WORSE_BY.map((times) =>
    Math.exp(suspect.failures * Math.log(times) - failures * Math.log(times * share + 1 - share)),
  );
  return ratios.reduce((sum, ratio) => sum + ratio) / ratios.length >= ODDS_OF_WORSE;
}

/** How each good view, and each failure, moves the logarithm of Wald's ratio. */
function weightsAgainst(baseline: Tally): { success: number; failure: number } {
  const other = credited(baseline);
  const good = Math.min(other.failures / other.views, 0.9);
  const bad = Math.max(BAD_RATE, Math.min(3 * good, (1 + good) / 2));
  return { success: Math.log((1 - good) / (1 - bad)), failure: Math.log(good / bad) };
}

/** Wald's test, between the baseline's rate and a clearly higher one. */
function failsNoMore({ views, failures }: Tally, baseline: Tally): boolean {
  const { success, failure } = weightsAgainst(baseline);
  return failures * failure + Math.max(views - failures, 0) * success >= Math.log(ODDS_OF_SOUND);
}

/** The live release over the same hours as the canary, since whatever harms both then counts against neither. */
function baselineOf(live: Evidence, startedAt: number): Tally {
  const meanwhile = tally(since(live, startedAt));
  return meanwhile.views >= BASELINE_VIEWS ? meanwhile : tally(latest(live, BASELINE_VIEWS));
}

export function judgeCanary({ canary, live, startedAt, stepAt }: Trial): Verdict {
  const finds = (test: typeof failsNoMore, start: number): boolean =>
    holdsWithoutAnyGroup([since(canary, start), live], (suspect, other) =>
      test(tally(suspect), baselineOf(other, startedAt)),
    );
  if (finds(failsClearlyMore, startedAt)) return 'worse';
  return finds(failsNoMore, stepAt) ? 'sound' : 'undecided';
}

/** The fewest views that can show a canary to be sound. */
export function viewsNeeded({ live, startedAt }: Trial): number {
  return Math.ceil(Math.log(ODDS_OF_SOUND) / weightsAgainst(baselineOf(live, startedAt)).success);
}

/** Whether a live release has begun to fail clearly more than it, or the release before it, used to. */
export function hasStartedFailing(live: Evidence, previous: Evidence): boolean {
  return holdsWithoutAnyGroup([live, previous], (own, earlier) => {
    const recent = latest(own, ALARM_VIEWS.latest);
    const before = [...earlier, ...own.slice(0, own.length - recent.length)];
    return failsClearlyMore(tally(recent), tally(latest(before, ALARM_VIEWS.before)));
  });
}
