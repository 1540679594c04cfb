import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { id, instant, now } from './columns';
import { party } from './references';

export const reports = pgTable(
  'reports',
  {
    id: id(),
    subjectType: text({ enum: ['announce', 'conversation'] }).notNull(),
    /** No foreign key: deleting a post does not withdraw the complaint about its owner. */
    subjectId: integer().notNull(),
    subjectTitle: text().notNull(),
    reporterId: party(),
    memberId: party(),
    reason: text().notNull(),
    createdAt: now(),
    closedAt: instant(),
  },
  (table) => [
    uniqueIndex('reports_one_open_per_reporter')
      .on(table.subjectType, table.subjectId, table.reporterId)
      .where(sql`closed_at is null`),
    index('reports_open')
      .on(table.createdAt, table.id)
      .where(sql`closed_at is null`),
    index('reports_closed')
      .on(table.closedAt, table.id)
      .where(sql`closed_at is not null`),
  ],
);
