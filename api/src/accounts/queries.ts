import type { User } from '@bouture/shared/contract';
import { eq } from 'drizzle-orm';
import { countUnread } from '../chat/conversations';
import { isUniqueViolation, only, type Database } from '../database/database';
import { announces, sessions, users } from '../database/schema';
import { ApiError } from '../http/api-error';
import type { Caller } from './sessions';

export type Account = typeof users.$inferSelect;

export async function findAccountByEmail(db: Database, email: string): Promise<Account | undefined> {
  const [account] = await db.select().from(users).where(eq(users.email, email));
  return account;
}

export async function readAccount(db: Database, id: number): Promise<Account> {
  return only(await db.select().from(users).where(eq(users.id, id)));
}

export async function lockAccount(tx: Database, id: number): Promise<Account> {
  return only(await tx.select().from(users).where(eq(users.id, id)).for('no key update'));
}

/** Refuses a request that was already under way when her password changed or her account was deleted. */
export async function lockCaller(tx: Database, { id, sessionId }: Caller): Promise<Account> {
  const account = await lockAccount(tx, id);
  if ((await tx.$count(sessions, eq(sessions.id, sessionId))) === 0) throw new ApiError('unauthenticated');
  return account;
}

/** The unique index decides who gets an address, so two simultaneous requests cannot both have it. */
async function claimingEmail(write: Promise<Account[]>): Promise<Account> {
  try {
    return only(await write);
  } catch (error) {
    throw isUniqueViolation(error) ? new ApiError('email_taken', { field: 'email' }) : error;
  }
}

export function createAccount(db: Database, values: typeof users.$inferInsert): Promise<Account> {
  return claimingEmail(db.insert(users).values(values).returning());
}

export function updateAccount(db: Database, id: number, changes: Partial<Account>): Promise<Account> {
  return claimingEmail(db.update(users).set(changes).where(eq(users.id, id)).returning());
}

export async function presentUser(db: Database, account: Account): Promise<User> {
  return {
    id: account.id,
    name: account.name,
    email: account.email,
    email_verified_at: account.emailVerifiedAt?.toISOString() ?? null,
    pending_email: account.pendingEmail,
    role: account.role,
    announces_count: await db.$count(announces, eq(announces.userId, account.id)),
    unread_count: await countUnread(db, account.id),
    unread_mail: account.unreadMail,
    created_at: account.createdAt.toISOString(),
  };
}
