import { ANNOUNCE_STATUSES, CATEGORIES, LANGUAGES, ROLES } from '@bouture/shared/contract';
import { sql } from 'drizzle-orm';
import {
  customType,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';

/* eslint-disable @typescript-eslint/explicit-function-return-type -- Drizzle infers rows from these builders. */
const id = () => integer().primaryKey().generatedByDefaultAsIdentity();
// Milliseconds, like a Date, so that a time survives the round trip through a cursor.
const instant = () => timestamp({ withTimezone: true, precision: 3 });
const now = () => instant().notNull().defaultNow();
const member = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });
// A chat outlives its members, whose rows therefore stay.
const party = () =>
  integer()
    .notNull()
    .references(() => users.id);
/* eslint-enable @typescript-eslint/explicit-function-return-type */

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** Signing secrets, and the mark of a demo database. */
export const siteValues = pgTable('site_values', { name: text().primaryKey(), value: text().notNull() });

export const users = pgTable('users', {
  id: id(),
  name: text().notNull(),
  /** Lower-cased, like every address stored. */
  email: text().notNull().unique(),
  pendingEmail: text(),
  emailVerifiedAt: instant(),
  /** Null when nobody can sign in to the account. */
  passwordHash: text(),
  role: text({ enum: ROLES }).notNull().default('member'),
  language: text({ enum: LANGUAGES }).notNull().default('fr'),
  createdAt: now(),
  deletedAt: instant(),
});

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
    email: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

export const announces = pgTable(
  'announces',
  {
    id: id(),
    userId: member(),
    title: text().notNull(),
    description: text().notNull(),
    category: text({ enum: CATEGORIES }).notNull(),
    city: text().notNull(),
    country: text().notNull(),
    postalCode: text().notNull(),
    picture: text().notNull(),
    status: text({ enum: ANNOUNCE_STATUSES }).notNull(),
    rejectionReason: text(),
    sortTitle: text().notNull(),
    search: tsvector().notNull(),
    createdAt: now(),
    updatedAt: now(),
  },
  (table) => {
    const listed = sql`status = 'accepted'`;
    return [
      index('announces_by_date').on(table.createdAt, table.id).where(listed),
      index('announces_by_title').on(table.sortTitle, table.id).where(listed),
      index('announces_by_category_date').on(table.category, table.createdAt, table.id).where(listed),
      index('announces_by_category_title').on(table.category, table.sortTitle, table.id).where(listed),
      index('announces_search').using('gin', table.search).where(listed),
      index('announces_by_owner').on(table.userId, table.createdAt, table.id),
      index('announces_by_status').on(table.status, table.updatedAt, table.id),
    ];
  },
);

export const articleCategories = pgTable('article_categories', { id: id(), name: text().notNull().unique() });

export const articles = pgTable(
  'articles',
  {
    id: id(),
    categoryId: integer()
      .notNull()
      .references(() => articleCategories.id),
    title: text().notNull(),
    content: text().notNull(),
    picture: text(),
    search: tsvector().notNull(),
    createdAt: now(),
  },
  (table) => [index().on(table.createdAt, table.id), index().using('gin', table.search)],
);

export const events = pgTable(
  'events',
  {
    id: id(),
    title: text().notNull(),
    description: text().notNull(),
    picture: text(),
    eventDate: instant().notNull(),
    timeZone: text().notNull(),
    location: text().notNull(),
    organizedBy: text().notNull(),
    organizerEmail: text().notNull(),
    search: tsvector().notNull(),
    createdAt: now(),
  },
  (table) => [index().on(table.eventDate, table.id), index().using('gin', table.search)],
);

export const contactSubmissions = pgTable('contact_submissions', {
  id: id(),
  name: text().notNull(),
  email: text().notNull(),
  message: text().notNull(),
  createdAt: now(),
});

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
