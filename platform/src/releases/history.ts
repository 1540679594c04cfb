import { userInfo } from 'node:os';
import type { HistoryEntry } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import type { Ledger } from './ledger';
import { alignColumns, readableTime } from './table';
import type { Token } from './token-files';

const MAX_REASON_LENGTH = 500;

/** Who makes a change, and why. */
export type Author = Pick<HistoryEntry, 'who' | 'via' | 'reason'>;

function localUser(): string {
  try {
    return process.env.SUDO_USER ?? userInfo().username;
  } catch {
    // A container may run as a user who has no name.
    return `user ${process.getuid?.() ?? ''}`;
  }
}

export function authorOf(token: Token | undefined, typed = ''): Author {
  // One line, so that a reason cannot pass for another entry in a terminal.
  const reason = typed.replace(/[\p{Cc}\p{Bidi_C}\s]+/gu, ' ').trim();
  if (reason.length > MAX_REASON_LENGTH)
    throw new Refusal(`A reason may have ${MAX_REASON_LENGTH} characters at most: shorten it.`);
  return { who: token?.name ?? localUser(), via: token ? 'token' : 'local', reason: reason || null };
}

/** `seen` is left out: it changes at each start, and nothing that anyone gets with it. */
function stateOf({ apps, previews = [] }: Ledger, name: string): string {
  return JSON.stringify([{ ...apps[name], seen: undefined }, previews.filter(({ app }) => app === name)]);
}

/** A ledger that is being changed, with the entries that its history gains. */
export class Change {
  readonly before: Ledger;
  readonly after: Ledger;
  readonly entries: HistoryEntry[] = [];

  constructor(before: Ledger) {
    this.before = before;
    this.after = structuredClone(before);
  }

  /** Returns the transition's sentence, which is recorded unless nothing has changed. */
  apply(author: Author, action: string, app: string, transition: (ledger: Ledger) => string): string {
    const state = stateOf(this.after, app);
    const what = transition(this.after);
    if (stateOf(this.after, app) !== state)
      this.entries.push({ at: new Date().toISOString(), app, action, what, ...author });
    return what;
  }
}

const VIA = { token: 'token ', local: '', automatic: '' };

export function tabulateHistory(entries: HistoryEntry[]): string[] {
  if (entries.length === 0) return ['Nothing is recorded yet.'];
  return alignColumns([
    ['WHEN', 'WHO', 'ACTION', 'WHAT'],
    ...entries.map(({ at, who, via, action, what, reason }) => [
      readableTime(at),
      VIA[via] + who,
      action,
      reason === null ? what : `${what} (reason: ${reason})`,
    ]),
  ]);
}
