import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from './columns';
import { member } from './references';

export const sessions = pgTable(
  'sessions',
  { id: id(), userId: member(), tokenHash: text().notNull().unique(), expiresAt: instant().notNull() },
  (table) => [index().on(table.userId)],
);

export const emailLinks = pgTable(
  'email_links',
  {
    tokenHash: text().primaryKey(),
    userId: member(),
    /** `recover-account` resets the password too, and brings back the address that it was sent to. */
    purpose: text({ enum: ['verify-email', 'reset-password', 'recover-account'] })
      .notNull()
      .default('verify-email'),
    email: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);
