import { join } from 'node:path';
import type { Database } from '../../database/database';
import type { Settings } from '../../system/settings';
import type { PrintLine } from '../../system/startup-error';
import { readSiteProfile } from '../site/profile';
import { deliverNext, type MailLog } from './delivery';
import type { Letter, NamedLetter, SendMail } from './mail';
import { outbox } from './outbox';
import { smtp } from './smtp';
import { queuedMails } from './tables';

/** More than one, so that a recipient on whom the mail server dwells holds up nobody else. */
const MAX_SENDERS = 4;
const SHORTEST_PAUSE = 10;
const LONGEST_PAUSE = 5000;
const GRACE_MILLISECONDS = 3000;

/** The queue of mails, and this process's share in sending them. */
export class Mailer {
  /** Set while started. */
  private log: MailLog | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly senders = new Map<AbortController, Promise<void>>();

  constructor(
    readonly db: Database,
    readonly send: SendMail,
  ) {}

  /** Belongs in the transaction of the change that the mail tells of. `address` replaces the member's own. */
  async queue(tx: Database, userId: number, given: Letter | NamedLetter, address?: string): Promise<void> {
    const letter = typeof given === 'function' ? given((await readSiteProfile(tx)).name) : given;
    await tx.insert(queuedMails).values({ userId, letter, address });
    this.look(SHORTEST_PAUSE);
  }

  /** The same, for an address that is no member's. */
  async queueTo(tx: Database, address: string, letter: Letter): Promise<void> {
    await tx.insert(queuedMails).values({ letter, address });
    this.look(SHORTEST_PAUSE);
  }

  /** Returns the function that stops it. What is unsent by then stays queued. */
  start(log: MailLog): () => Promise<void> {
    this.log = log;
    this.look(LONGEST_PAUSE);
    return async () => {
      this.log = undefined;
      clearTimeout(this.timer);
      const grace = setTimeout(() => {
        for (const attempt of this.senders.keys()) attempt.abort();
      }, GRACE_MILLISECONDS);
      await Promise.all(this.senders.values());
      clearTimeout(grace);
    };
  }

  /** Nothing tells of a transaction's commit, so it looks now, then again after ever longer pauses. */
  private look(pause: number): void {
    if (!this.log) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.look(Math.min(2 * pause, LONGEST_PAUSE)), pause);
    this.addSender();
  }

  private addSender(): void {
    const { db, send, log, senders } = this;
    if (!log || senders.size >= MAX_SENDERS) return;
    const attempt = new AbortController();
    const sender = deliverNext({ db, send, log }, attempt)
      .catch((error: unknown) => log.error({ err: error }, 'The mail queue cannot be worked'))
      .then((foundOne) => {
        senders.delete(attempt);
        if (foundOne) this.addSender();
      });
    senders.set(attempt, sender);
  }
}

export function openMailer(
  {
    db,
    settings,
  }: { db: Database; settings: Pick<Settings, 'smtpUrl' | 'mailFrom' | 'publicUrl' | 'dataDir'> },
  print: PrintLine,
): Mailer {
  const { smtpUrl, mailFrom, dataDir } = settings;
  return new Mailer(db, smtpUrl ? smtp(smtpUrl, settings) : outbox(join(dataDir, 'mail'), mailFrom, print));
}
