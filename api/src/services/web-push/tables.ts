import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { member, sessions } from '../../auth/tables';

/** A browser that asked for notifications. It belongs to a session, so a logout ends it. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    sessionId: integer()
      .primaryKey()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    userId: member(),
    endpoint: text().notNull().unique(),
    p256dh: text().notNull(),
    auth: text().notNull(),
  },
  (table) => [index().on(table.userId)],
);
