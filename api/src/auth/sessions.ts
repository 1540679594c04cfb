import { RETENTION, type Role } from '@bouture/shared/contract';
import { and, eq, gt, inArray, isNull, ne, type SQL } from 'drizzle-orm';
import type { Database } from '../database/database';
import { prepared, type Given } from '../database/prepared';
import type { Transaction } from '../database/transaction';
import { DAY, fromNow } from '../system/durations';
import { hashToken, randomToken } from '../system/signing';
import { sessions, users } from './tables';

/** Counted from the last day on which the token was used. */
const LIFETIME = RETENTION.sessionDays * DAY;

export interface Caller {
  id: number;
  sessionId: number;
  role: Role;
  verified: boolean;
  suspended: boolean;
}

const inGoodStanding = (): SQL | undefined =>
  and(gt(sessions.expiresAt, new Date()), isNull(users.suspendedAt));

/** Returns the token, of which only the hash is kept. */
export async function openSession(db: Database, userId: number): Promise<string> {
  const token = randomToken();
  await db.insert(sessions).values({ userId, tokenHash: hashToken(token), expiresAt: fromNow(LIFETIME) });
  return token;
}

const selectCaller = prepared((db, { tokenHash, now }: Given<{ tokenHash: string; now: Date }>) =>
  db
    .select({
      id: users.id,
      role: users.role,
      verifiedAt: users.emailVerifiedAt,
      suspendedAt: users.suspendedAt,
      sessionId: sessions.id,
      expiresAt: sessions.expiresAt,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, tokenHash), gt(sessions.expiresAt, now))),
);

export async function findCaller(db: Database, token: string): Promise<Caller | undefined> {
  const [row] = await selectCaller(db, { tokenHash: hashToken(token), now: new Date() });
  if (!row) return undefined;
  const { id, sessionId, role } = row;
  if (row.expiresAt < fromNow(LIFETIME - DAY)) {
    await db
      .update(sessions)
      .set({ expiresAt: fromNow(LIFETIME) })
      .where(eq(sessions.id, sessionId));
  }
  return { id, sessionId, role, verified: row.verifiedAt !== null, suspended: row.suspendedAt !== null };
}

/** When the session ends unless it is used again; undefined if it is over, or its member is suspended. */
export async function sessionExpiry(db: Database, sessionId: number): Promise<Date | undefined> {
  const [row] = await db
    .select({ expiresAt: sessions.expiresAt })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.id, sessionId), inGoodStanding()));
  return row?.expiresAt;
}

/** Those of these members who are signed in somewhere, and not suspended. */
export async function signedInAmong(db: Database, userIds: number[]): Promise<Set<number>> {
  const rows = await db
    .selectDistinct({ id: users.id })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(inArray(sessions.userId, userIds), inGoodStanding()));
  return new Set(rows.map(({ id }) => id));
}

type Closing = Transaction<{ push: { endSession: (userId: number, sessionId: number) => void } }>;

/** The sockets that these sessions authorised close with them. */
async function closeWhere(tx: Closing, which: SQL | undefined): Promise<void> {
  const closed = await tx.delete(sessions).where(which).returning();
  for (const { id, userId } of closed) tx.afterCommit(() => tx.services.push.endSession(userId, id));
}

export function closeSession(tx: Closing, sessionId: number): Promise<void> {
  return closeWhere(tx, eq(sessions.id, sessionId));
}

/** Closes all of a member's sessions, except the one that is named. */
export function closeSessions(tx: Closing, userId: number, keptId?: number): Promise<void> {
  return closeWhere(
    tx,
    and(eq(sessions.userId, userId), keptId === undefined ? undefined : ne(sessions.id, keptId)),
  );
}
