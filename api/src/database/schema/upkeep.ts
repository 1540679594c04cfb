import { integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, now } from './columns';
import { member } from './references';

/** Signing secrets, and the mark of a demo database. */
export const siteValues = pgTable('site_values', { name: text().primaryKey(), value: text().notNull() });

/** Stored pictures to which nothing refers, yet or any more. */
export const loosePictures = pgTable('loose_pictures', {
  key: text().primaryKey(),
  removeAt: instant().notNull(),
});

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  { userId: member(), key: text().notNull(), result: json(), expiresAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.key] })],
);

/** In the database, so that a limit holds across restarts and processes. */
export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: instant().notNull(),
});

/** When each periodic job may next start, on whichever process asks first. */
export const jobTurns = pgTable('job_turns', { name: text().primaryKey(), dueAt: instant().notNull() });

/** When each moderator was last told of the work that waits. */
export const digests = pgTable('digests', { userId: member().primaryKey(), mailedAt: now() });
