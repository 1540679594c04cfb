import {
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { id, now } from './columns';
import { party } from './references';

export interface AnnounceSnapshot {
  title: string;
  city: string;
  country: string;
  postal_code: string;
  created_at: string;
  picture: string;
}

export const conversations = pgTable(
  'conversations',
  {
    id: id(),
    /** No foreign key: a chat outlives its announcement. */
    announceId: integer().notNull(),
    /** The announcement as it was last public. */
    announceSnapshot: json().$type<AnnounceSnapshot>().notNull(),
    creatorId: party(),
    receiverId: party(),
    creatorUnread: integer().notNull().default(0),
    receiverUnread: integer().notNull().default(0),
    lastMessageId: integer(),
    /** When it was opened or last written in. */
    activeAt: now(),
    createdAt: now(),
  },
  (table) => [
    unique('conversations_one_per_creator').on(table.announceId, table.creatorId),
    index('conversations_by_creator').on(table.creatorId),
    index('conversations_by_receiver').on(table.receiverId),
  ],
);

export const messages = pgTable(
  'messages',
  {
    id: id(),
    conversationId: integer()
      .notNull()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    senderId: party(),
    content: text().notNull(),
    picture: text(),
    replyToId: integer().references((): AnyPgColumn => messages.id),
    createdAt: now(),
  },
  (table) => [index().on(table.conversationId, table.id)],
);

export const blocks = pgTable(
  'blocks',
  { blockerId: party(), blockedId: party(), createdAt: now() },
  (table) => [primaryKey({ columns: [table.blockerId, table.blockedId] })],
);
