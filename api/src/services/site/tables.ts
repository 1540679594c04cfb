import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../database/columns';

/** What moderators have chosen. It has one row from their first edit on, and none before. */
export const siteProfile = pgTable(
  'site_profile',
  {
    id: integer().primaryKey(),
    name: text().notNull(),
    taglineFr: text().notNull(),
    taglineEn: text().notNull(),
    /** The logo. */
    picture: text(),
    color: text().notNull(),
    contactEmail: text().notNull(),
    aboutFr: text().notNull(),
    aboutEn: text().notNull(),
    privacyFr: text().notNull(),
    privacyEn: text().notNull(),
    legalPublisher: text().notNull(),
    legalDirector: text().notNull(),
    legalHost: text().notNull(),
    legalController: text().notNull(),
    legalRetention: text().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [check('site_profile_one_row', sql`${table.id} = 1`)],
);

export type SiteProfile = typeof siteProfile.$inferSelect;
