import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { party } from '../../auth/tables';
import { id, instant, now } from '../../database/columns';
import type { FieldColumns } from '../announces/fields';
import type { announces } from '../announces/tables';

export type PostCopy = Pick<typeof announces.$inferSelect, keyof FieldColumns | 'picture' | 'morePictures'>;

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
    /** The post as it was each time that it was reported. Emptied when the report is closed. */
    postCopies: json().$type<PostCopy[]>().notNull().default([]),
    /** Who the reported member was, from the deletion of the account until the report is closed. */
    formerMember: json().$type<{ name: string; email: string }>(),
    createdAt: now(),
    closedAt: instant(),
  },
  (table) => [
    uniqueIndex('reports_one_open_per_reporter')
      .on(table.subjectType, table.subjectId, table.reporterId)
      .where(sql`closed_at is null`),
    index('reports_by_subject').on(table.subjectType, table.subjectId),
    index('reports_open')
      .on(table.createdAt, table.id)
      .where(sql`closed_at is null`),
    index('reports_closed')
      .on(table.closedAt, table.id)
      .where(sql`closed_at is not null`),
  ],
);
