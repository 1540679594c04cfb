import {
  ANNOUNCE_STATUSES,
  AVAILABILITIES,
  CATEGORIES,
  PLANT_CHOICE,
  POST_KINDS,
} from '@bouture/shared/contract';
import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { member } from '../../auth/tables';
import { edition, id, instant, now, tsvector } from '../../database/columns';

export const announces = pgTable(
  'announces',
  {
    id: id(),
    userId: member(),
    kind: text({ enum: POST_KINDS }).notNull().default('offer'),
    title: text().notNull(),
    description: text().notNull(),
    category: text({ enum: CATEGORIES }).notNull(),
    city: text().notNull(),
    country: text().notNull(),
    postalCode: text().notNull(),
    /** The INSEE code of its town, which is all that is known of its position. Null if unknown or abroad. */
    town: text(),
    /** What its owner said of its plant: a Latin name, or one of PLANT_CHOICE. */
    plantChoice: text().notNull().default(PLANT_CHOICE.auto),
    /** The Latin name that follows from that choice and from the title. */
    plant: text(),
    /** That of a banned plant which the choice or the title names. */
    bannedPlant: text(),
    /** The cover. */
    picture: text(),
    /** The photos after the cover, in order. */
    morePictures: text().array().notNull().default([]),
    /** Signs the paths of its photos while the post is hidden. It never leaves the server. */
    photoSecret: uuid().notNull().defaultRandom(),
    availability: text({ enum: AVAILABILITIES }).notNull().default('available'),
    status: text({ enum: ANNOUNCE_STATUSES }).notNull(),
    /** It outlives the owner's edits, until a moderator's next decision. */
    rejectionReason: text(),
    sortTitle: text().notNull(),
    search: tsvector().notNull(),
    edition: edition(),
    createdAt: now(),
    updatedAt: now(),
    /** When it was first accepted, which is its place in the public list for good. */
    publishedAt: instant(),
    /** When it was last known to be current, if that is after its publication. */
    confirmedAt: instant(),
    /** When its owner was asked whether it still is. Null again once she has answered. */
    askedAt: instant(),
    /** Of the token in that mail's links. */
    answerHash: text(),
    /** When it left the lists for want of an answer. */
    expiredAt: instant(),
  },
  (table) => {
    const listed = sql`status = 'accepted' and availability <> 'given' and expired_at is null`;
    return [
      check('announces_accepted_is_published', sql`status <> 'accepted' or published_at is not null`),
      check('announces_offer_has_photo', sql`kind <> 'offer' or picture is not null`),
      index('announces_by_date').on(table.kind, table.publishedAt, table.id).where(listed),
      index('announces_by_title').on(table.kind, table.sortTitle, table.id).where(listed),
      index('announces_by_category_date')
        .on(table.kind, table.category, table.publishedAt, table.id)
        .where(listed),
      index('announces_by_category_title')
        .on(table.kind, table.category, table.sortTitle, table.id)
        .where(listed),
      // It holds all that a list filters and sorts by, so that the posts of a region are ranked without their rows.
      index('announces_in_town')
        .on(
          table.kind,
          table.town,
          table.publishedAt,
          table.id,
          table.userId,
          table.category,
          table.sortTitle,
        )
        .where(listed),
      // Whole, because the planner ignores the statistics of a partial index.
      index('announces_by_beginning').using('gin', sql`(word_beginnings(search) collate "C")`),
      // Read for every photo served, so it keeps no list of pending entries, which each read would go through.
      index('announces_by_photo')
        .using('gin', sql`array_prepend(picture, more_pictures)`)
        .with({ fastupdate: false }),
      index('announces_to_ask')
        .on(sql`coalesce(confirmed_at, published_at)`)
        .where(sql`${listed} and asked_at is null`),
      index('announces_to_expire')
        .on(table.askedAt)
        .where(sql`${listed} and asked_at is not null`),
      index('announces_by_owner').on(table.userId, table.createdAt, table.id),
      index('announces_by_status').on(table.status, table.updatedAt, table.id),
    ];
  },
);

/** The posts that were published for the first time, until the alerts have been compared with them. */
export const publications = pgTable('publications', {
  announceId: integer()
    .primaryKey()
    .references(() => announces.id, { onDelete: 'cascade' }),
});
