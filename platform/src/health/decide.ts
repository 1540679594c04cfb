// What the server does by itself about one app.
import type { HistoryEntry } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { commit } from '../releases/commit';
import { Change } from '../releases/history';
import { knownApp, liveVersion, type Ledger } from '../releases/ledger';
import { rollback } from '../releases/rollback';
import type { ReleaseStore } from '../releases/store';
import { advanceRollout } from '../releases/transitions';
import { assessCanary, describeJudging, isLiveFailing } from './assess';

const STALL_MS = 24 * 60 * 60 * 1000;

export type AutomaticAction = 'withdraw' | 'step' | 'stall' | 'alarm';

interface Decision {
  action: AutomaticAction;
  reason: string;
  transition: (ledger: Ledger, name: string) => string;
}

function stall(ledger: Ledger, name: string): string {
  const { candidate } = knownApp(ledger, name);
  if (candidate?.rollout) candidate.rollout.stalled = true;
  return `The rollout of ${name} ${candidate?.version ?? ''} waits at ${candidate?.percent ?? 0}%: promote it, roll it back, or leave it more time`;
}

function raiseAlarm(ledger: Ledger, name: string): string {
  const app = knownApp(ledger, name);
  const live = liveVersion(app) ?? '';
  const record = app.records[live];
  if (record) record.alarmed = true;
  return `${name} ${live} is live, and has started failing: see \`bouture health ${name}\`, and \`bouture rollback ${name}\``;
}

async function decisionOn(store: ReleaseStore, ledger: Ledger, name: string): Promise<Decision | undefined> {
  const app = knownApp(ledger, name);
  const judging = await assessCanary(store, name, app);
  const rollout = app.candidate?.rollout;
  if (judging) {
    const reason = describeJudging(judging);
    if (judging.state === 'worse') return { action: 'withdraw', reason, transition: rollback };
    if (rollout && judging.state === 'sound') return { action: 'step', reason, transition: advanceRollout };
    if (rollout && !rollout.stalled && Date.now() - Date.parse(rollout.stepAt) >= STALL_MS)
      return { action: 'stall', reason, transition: stall };
  }
  const record = app.records[liveVersion(app) ?? ''];
  if (!record || record.alarmed || !(await isLiveFailing(store, name, app))) return undefined;
  return {
    action: 'alarm',
    reason: 'Its latest views fail clearly more than those before them',
    transition: raiseAlarm,
  };
}

/** Carries out the one decision that is due, if any, and returns its entry in the history. */
export async function decide(store: ReleaseStore, name: string): Promise<HistoryEntry[]> {
  if (!(await decisionOn(store, await store.readLedger(), name))) return [];
  // Again under the lock: a person, or another server process, may have been first.
  return store.locked(async () => {
    const ledger = await store.readLedger();
    const carryOut = async ({ action, reason, transition }: Decision): Promise<HistoryEntry[]> => {
      const change = new Change(ledger);
      change.apply({ who: 'bouture', via: 'automatic', reason }, action, name, (after) =>
        transition(after, name),
      );
      await commit(store, change);
      return change.entries;
    };
    const decision = await decisionOn(store, ledger, name);
    if (!decision) return [];
    return carryOut(decision).catch((error: unknown) => {
      if (!(error instanceof Refusal) || decision.action !== 'step') throw error;
      // The checks refuse the promotion, and would refuse it at every beacon.
      if (ledger.apps[name]?.candidate?.rollout?.stalled) return [];
      return carryOut({ action: 'stall', reason: error.message.replace(/\s+/g, ' '), transition: stall });
    });
  });
}
