import { RETENTION } from '@bouture/shared/contract';
import type { FastifyBaseLogger } from 'fastify';
import { renewLink } from '../../auth/links';
import type { Database } from '../../database/database';
import { DAY, fromNow, MINUTE } from '../../system/durations';
import { RecipientRefusedError, SiteRefusedError, type SendMail } from './mail';
import { addressMail, claimMail, postponeMail, removeMail } from './queries';

export type MailLog = Pick<FastifyBaseLogger, 'warn' | 'error'>;

/** An attempt ends well within its lease, so only a crash lets another process take its mail. */
const ATTEMPT_MILLISECONDS = 30_000;
const LEASE = 2 * ATTEMPT_MILLISECONDS;
const LONGEST_PAUSE = 15 * MINUTE;
/** About a minute of failures. */
const ATTEMPTS_BEFORE_ALARM = 7;
const GIVE_UP_AFTER = RETENTION.unsentMailDays * DAY;

/** Makes one attempt at one mail, which `attempt` can cut short. False if none is due. */
export async function deliverNext(
  { db, send, log }: { db: Database; send: SendMail; log: MailLog },
  attempt: AbortController,
): Promise<boolean> {
  const queued = await claimMail(db, LEASE);
  if (!queued) return false;
  const deadline = setTimeout(() => attempt.abort(), ATTEMPT_MILLISECONDS);
  try {
    const mail = await addressMail(db, queued);
    if (mail?.link) await renewLink(db, mail.link.url);
    if (mail) await send(mail, attempt.signal);
  } catch (error) {
    const facts = { err: error, mail: queued.id, member: queued.userId, attempts: queued.attempts };
    if (!(error instanceof RecipientRefusedError) && queued.queuedAt > fromNow(-GIVE_UP_AFTER)) {
      const needsOperator = error instanceof SiteRefusedError || queued.attempts >= ATTEMPTS_BEFORE_ALARM;
      log[needsOperator ? 'error' : 'warn'](facts, 'A mail could not be sent, and will be tried again');
      await postponeMail(db, queued, Math.min(500 * 2 ** queued.attempts, LONGEST_PAUSE));
      return true;
    }
    log.error(facts, `Mail ${queued.id} is given up`);
  } finally {
    clearTimeout(deadline);
  }
  await removeMail(db, queued);
  return true;
}
