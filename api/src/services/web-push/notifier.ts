import { createECDH } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Language, PhoneNotice } from '@bouture/shared/contract';
import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import { sessions, users } from '../../auth/tables';
import type { Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { DAY } from '../../system/durations';
import type { PrintLine } from '../../system/startup-error';
import { readSiteProfile } from '../site/profile';
import { isPushService } from './push-services';
import { pushSubscriptions } from './tables';

export interface Notice {
  /** Under the site's name. It shows on a locked screen. */
  text: Record<Language, string>;
  /** The page that it opens. A later notice of the same page replaces it. */
  path: string;
}

type Subscription = typeof pushSubscriptions.$inferSelect;

const TIMEOUT_MILLISECONDS = 10_000;
/** The browser has dropped the subscription. */
const GONE = [404, 410];

/** Asked after every message, and most members have none. */
const firstDevice = prepared((db, { userId }: Given<{ userId: number }>) =>
  db
    .select({ endpoint: pushSubscriptions.endpoint })
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.userId, userId))
    .limit(1),
);

function newHurry(): AbortController {
  const hurry = new AbortController();
  setMaxListeners(0, hurry.signal);
  return hurry;
}

/** Sends notifications to members' devices. Each is tried once: mail is what tells a member for sure. */
export class Notifier {
  readonly publicKey: string;
  /** The way to a push service. Tests lead it to a stand-in. */
  post: (url: string, request: RequestInit) => Promise<Response> = (url, request) => fetch(url, request);
  private readonly sending = new Set<Promise<void>>();
  private hurry = newHurry();

  /** Any 32 random bytes are a private key of the curve. */
  constructor(
    private readonly site: { db: Database; siteUrl: () => string },
    private readonly privateKey: string,
    private readonly alert: PrintLine,
  ) {
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(privateKey, 'base64url');
    this.publicKey = curve.getPublicKey('base64url');
  }

  /** Returns at once. The notice leaves `after` so many milliseconds, if `condition` holds by then. */
  notify(
    userId: number,
    notice: Notice,
    { after = 0, condition }: { after?: number; condition?: SQL } = {},
  ): void {
    const work = setTimeout(after, undefined, { signal: this.hurry.signal })
      .catch(() => undefined)
      .then(() => this.sendAll(userId, notice, condition))
      .catch((error: unknown) => this.alert(`A notification was not sent: ${(error as Error).name}.`))
      .finally(() => this.sending.delete(work));
    this.sending.add(work);
  }

  /** Sends what waits, and resolves once it has left. */
  async settle(): Promise<void> {
    this.hurry.abort();
    this.hurry = newHurry();
    await Promise.all(this.sending);
  }

  private async sendAll(userId: number, { text, path }: Notice, condition: SQL | undefined): Promise<void> {
    const { db } = this.site;
    if ((await firstDevice(db, { userId })).length === 0) return;
    const devices = await db
      .select({ subscription: pushSubscriptions, language: users.language })
      .from(pushSubscriptions)
      .innerJoin(sessions, eq(sessions.id, pushSubscriptions.sessionId))
      .innerJoin(users, eq(users.id, pushSubscriptions.userId))
      .where(
        and(eq(users.id, userId), isNull(users.suspendedAt), gt(sessions.expiresAt, new Date()), condition),
      );
    if (devices.length === 0) return;
    const { name: title } = await readSiteProfile(db);
    await Promise.all(
      devices.map(({ subscription, language }) =>
        this.send(subscription, { title, body: text[language], path }),
      ),
    );
  }

  private async send({ endpoint, p256dh, auth }: Subscription, notice: PhoneNotice): Promise<void> {
    // Checked again, since a restored backup may hold anything.
    if (!isPushService(endpoint)) return;
    const { generateRequestDetails } = await import('web-push');
    const { publicKey, privateKey, site } = this;
    const subject = `https://${new URL(site.siteUrl()).hostname}`;
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(notice),
      {
        vapidDetails: { subject, publicKey, privateKey },
        TTL: DAY / 1000,
      },
    );
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const answer = await this.post(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal,
    });
    await answer.body?.cancel();
    if (GONE.includes(answer.status))
      await site.db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint));
    else if (!answer.ok)
      this.alert(`${new URL(endpoint).hostname} refused a notification, with status ${answer.status}.`);
  }
}
