import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { party } from '../../auth/tables';
import { id, instant, now } from '../../database/columns';

export interface AnnounceSnapshot {
  title: string;
  city: string;
  country: string;
  postal_code: string;
  created_at: string;
  picture: string | null;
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
    /** When this party is due a mail. Set by an unread message; cleared by reading, or when it falls due. */
    creatorRemindAt: instant(),
    receiverRemindAt: instant(),
    /** This party was mailed, and has not read the conversation since. */
    creatorReminded: boolean().notNull().default(false),
    receiverReminded: boolean().notNull().default(false),
    lastMessageId: integer(),
    /** When it was opened or last written in. */
    activeAt: now(),
    createdAt: now(),
  },
  (table) => [
    unique('conversations_one_per_creator').on(table.announceId, table.creatorId),
    index('conversations_by_creator').on(table.creatorId),
    index('conversations_by_receiver').on(table.receiverId),
    index('conversations_creator_to_remind')
      .on(table.creatorRemindAt)
      .where(sql`creator_remind_at is not null`),
    index('conversations_receiver_to_remind')
      .on(table.receiverRemindAt)
      .where(sql`receiver_remind_at is not null`),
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
    /** It had a picture, which left with its sender's account. */
    pictureRemoved: boolean().notNull().default(false),
    /** That picture, kept for the moderators alone while a report of the conversation is open. */
    reportedPicture: text(),
    replyToId: integer().references((): AnyPgColumn => messages.id),
    idempotencyKey: text(),
    createdAt: now(),
  },
  (table) => [
    index().on(table.conversationId, table.id),
    // Without it, the foreign key reads the whole table for each message deleted.
    index('messages_by_quoted')
      .on(table.replyToId)
      .where(sql`reply_to_id is not null`),
    index('messages_by_reported_picture')
      .on(table.reportedPicture)
      .where(sql`reported_picture is not null`),
  ],
);

export const blocks = pgTable(
  'blocks',
  { blockerId: party(), blockedId: party(), createdAt: now() },
  (table) => [primaryKey({ columns: [table.blockerId, table.blockedId] }), index().on(table.blockedId)],
);
