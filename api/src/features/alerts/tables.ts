import { CATEGORIES, POST_KINDS } from '@bouture/shared/contract';
import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { member } from '../../auth/tables';
import { edition, id, now } from '../../database/columns';

/** A saved search. */
export const alerts = pgTable(
  'alerts',
  {
    id: id(),
    userId: member(),
    kind: text({ enum: POST_KINDS }).notNull(),
    q: text().notNull(),
    category: text({ enum: CATEGORIES }),
    near: text().notNull(),
    /** The INSEE code that `near` gave. */
    town: text(),
    radiusKm: integer(),
    paused: boolean().notNull().default(false),
    /** What a post must have to be compared with it: see `keys.ts`. */
    keys: text().array().notNull(),
    edition: edition(),
    createdAt: now(),
  },
  (table) => [index().on(table.userId), index().using('gin', table.keys).with({ fastupdate: false })],
);

/**
 * A post of which an alert's member has yet to be told. Foreign keys would cost more than the matching, so a row
 * whose alert or post is gone stays, unread, until the next sweep.
 */
export const alertMatches = pgTable(
  'alert_matches',
  { announceId: integer().notNull(), alertId: integer().notNull() },
  (table) => [primaryKey({ columns: [table.alertId, table.announceId] })],
);

/** When each member was last told. */
export const alertMailings = pgTable('alert_mailings', { userId: member().primaryKey(), mailedAt: now() });
