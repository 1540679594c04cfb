import { sql } from 'drizzle-orm';
import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { edition, id, instant, now, tsvector } from '../../database/columns';

export const events = pgTable(
  'events',
  {
    id: id(),
    title: text().notNull(),
    description: text().notNull(),
    picture: text(),
    eventDate: instant().notNull(),
    endDate: instant(),
    /** The end, or else the end of the event's day in its zone. */
    upcomingUntil: instant().notNull(),
    timeZone: text().notNull(),
    location: text().notNull(),
    organizedBy: text().notNull(),
    organizerEmail: text().notNull(),
    search: tsvector().notNull(),
    edition: edition(),
    createdAt: now(),
    updatedAt: now(),
  },
  (table) => [
    index().on(table.eventDate, table.id),
    index('events_span_index').on(sql`(${table.upcomingUntil} - ${table.eventDate})`),
    index().using('gin', table.search),
    index().on(table.picture),
  ],
);
