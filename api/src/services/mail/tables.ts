import { index, integer, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { users } from '../../auth/tables';
import { id, now } from '../../database/columns';
import type { Letter } from './mail';

/** A row holds its mail's links, so it goes as soon as the mail is sent or given up. */
export const queuedMails = pgTable(
  'queued_mails',
  {
    id: id(),
    /** Null in a mail to the operator, which has an address instead. */
    userId: integer().references(() => users.id, { onDelete: 'cascade' }),
    /** Null for the address that the member has when the mail leaves. */
    address: text(),
    letter: json().$type<Letter>().notNull(),
    /** Makes the Message-ID, which is the same at every attempt. */
    uuid: uuid().notNull().defaultRandom(),
    attempts: integer().notNull().default(0),
    queuedAt: now(),
    sendAt: now(),
  },
  (table) => [index().on(table.sendAt)],
);
