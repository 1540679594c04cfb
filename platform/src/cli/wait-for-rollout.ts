import { setTimeout } from 'node:timers/promises';
import type { AppHealth } from '@bouture/shared/registry';
import { describeJudging } from '../health/assess';
import type { Operation, Outcome } from '../releases/operations';

const POLL_MS = 1000;
/** A count that creeps up is worth a line no more often than this. */
const QUIET_MS = 60_000;

/** The exit codes. */
const OUTCOME = { live: 0, withdrawn: 1, undecided: 2 };

type Run = (operation: Operation) => Promise<Outcome>;

function standingOf(
  { app, releases, judging, history }: AppHealth,
  version: string,
): [line: string, outcome?: number] {
  const release = releases.find((other) => other.version === version && !other.preview);
  if (release?.status === 'live') return [`${app} ${version} is live`, OUTCOME.live];
  if (release?.rollout && judging)
    return [`${app} ${version} is at ${release.percent ?? 0}%. ${describeJudging(judging)}.`];
  const last = history.findLast(({ what }) => what.includes(version));
  return [
    `The rollout has ended: ${last?.what ?? app}${last?.reason ? `. ${last.reason}` : ''}.`,
    OUTCOME.withdrawn,
  ];
}

/** Follows a rollout, which the server carries on whether or not anyone waits. Returns the exit code. */
export async function waitForRollout(
  run: Run,
  app: string,
  version: string,
  deadline: number,
): Promise<number> {
  let said = { gist: '', at: 0 };
  for (;;) {
    // A server that restarts meanwhile goes on with the rollout.
    const [line, outcome] = await run({ command: 'health', app }).then(
      ({ health }): ReturnType<typeof standingOf> =>
        health?.apps[0] ? standingOf(health.apps[0], version) : [''],
      (error: unknown): [string] => [(error as Error).message],
    );
    const isLate = Date.now() >= deadline;
    const gist = line.split(':')[0] ?? '';
    if (gist !== said.gist || isLate || Date.now() - said.at >= QUIET_MS) {
      console.log(line);
      said = { gist, at: Date.now() };
    }
    if (outcome !== undefined) return outcome;
    if (isLate) {
      console.log(`No outcome yet. The rollout goes on: follow it with \`bouture health ${app}\`.`);
      return OUTCOME.undecided;
    }
    await setTimeout(POLL_MS);
  }
}
