import { ANNOUNCE_STATUSES, AVAILABILITIES, CATEGORIES, PLANT_CHOICE } from '@bouture/shared/contract';
import { sql } from 'drizzle-orm';
import { check, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { member } from '../../auth/tables';
import { edition, id, instant, now, tsvector } from '../../database/columns';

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
    /** The INSEE code of its town, which is all that is known of its position. Null if unknown or abroad. */
    town: text(),
    /** What its owner said of its plant: a Latin name, or one of PLANT_CHOICE. */
    plantChoice: text().notNull().default(PLANT_CHOICE.auto),
    /** The Latin name that follows from that choice and from the title. */
    plant: text(),
    /** That of a banned plant which the choice or the title names. */
    bannedPlant: text(),
    picture: text().notNull(),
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
  },
  (table) => {
    const listed = sql`status = 'accepted' and availability <> 'given'`;
    return [
      check('announces_accepted_is_published', sql`status <> 'accepted' or published_at is not null`),
      index('announces_by_date').on(table.publishedAt, table.id).where(listed),
      index('announces_by_title').on(table.sortTitle, table.id).where(listed),
      index('announces_by_category_date').on(table.category, table.publishedAt, table.id).where(listed),
      index('announces_by_category_title').on(table.category, table.sortTitle, table.id).where(listed),
      // It holds all that a list filters and sorts by, so that the posts of a region are ranked without their rows.
      index('announces_in_town')
        .on(table.town, table.publishedAt, table.id, table.userId, table.category, table.sortTitle)
        .where(listed),
      // Whole, because the planner ignores the statistics of a partial index.
      index('announces_by_beginning').using('gin', sql`(word_beginnings(search) collate "C")`),
      // Read for every photo served, so it keeps no list of pending entries, which each read would go through.
      index('announces_by_photo')
        .using('gin', sql`array_prepend(picture, more_pictures)`)
        .with({ fastupdate: false }),
      index('announces_by_owner').on(table.userId, table.createdAt, table.id),
      index('announces_by_status').on(table.status, table.updatedAt, table.id),
    ];
  },
);
