// An open report keeps what was reported, whatever its author edits or deletes. Whoever files a report, closes one
// or changes its subject locks the subject first, so that no picture is lost, or kept for ever, between them.
import { and, eq, exists, inArray, isNull, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { isHandledBy } from '../../auth/moderators';
import type { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import type { Write } from '../../services';
import { releasePictures } from '../../services/pictures/lifecycle';
import { fieldColumns, fieldsOf } from '../announces/fields';
import { photosOf } from '../announces/photos';
import type { announces } from '../announces/tables';
import { reports, type PostCopy } from './tables';

export type ReportRow = typeof reports.$inferSelect;

export function openReportsOf(
  subjectType: ReportRow['subjectType'],
  subjectId: number | number[] | PgColumn,
): SQL | undefined {
  return and(
    eq(reports.subjectType, subjectType),
    Array.isArray(subjectId) ? inArray(reports.subjectId, subjectId) : eq(reports.subjectId, subjectId),
    isNull(reports.closedAt),
  );
}

export function photosIn(copies: PostCopy[]): string[] {
  return [...new Set(copies.flatMap(photosOf))];
}

/** For an account that is being deleted, once its posts and conversations are locked. */
export async function rememberInOpenReports(
  tx: Database,
  { id, name, email }: Pick<typeof users.$inferSelect, 'id' | 'name' | 'email'>,
): Promise<void> {
  const open = tx
    .select({ id: reports.id })
    .from(reports)
    .where(and(eq(reports.memberId, id), isNull(reports.closedAt)))
    .orderBy(reports.id)
    .for('no key update');
  await tx.update(reports).set({ formerMember: { name, email } }).where(inArray(reports.id, open));
}

/** The reports that this moderator sees. A reported moderator can neither close the report nor learn who wrote it. */
export function reportsHandledBy(moderatorId: number): SQL | undefined {
  return isHandledBy(moderatorId, reports.memberId);
}

export function copyOf(post: PostCopy): PostCopy {
  return { ...fieldColumns(fieldsOf(post)), picture: post.picture, morePictures: post.morePictures };
}

export async function photosInOpenReports(tx: Database, postIds: number[]): Promise<string[]> {
  const open = await tx.select().from(reports).where(openReportsOf('announce', postIds));
  return photosIn(open.flatMap(({ postCopies }) => postCopies));
}

/** For a locked post. The photos that it still has go with the post itself. */
export async function dropCopies(tx: Write, post: typeof announces.$inferSelect): Promise<void> {
  const isOpen = openReportsOf('announce', post.id);
  const open = await tx.select().from(reports).where(isOpen).orderBy(reports.id).for('no key update');
  await tx.update(reports).set({ postCopies: [] }).where(isOpen);
  const copied = photosIn(open.flatMap(({ postCopies }) => postCopies));
  await releasePictures(
    tx,
    copied.filter((key) => !photosOf(post).includes(key)),
  );
}

export function isReported(tx: Database, conversationId: PgColumn): SQL {
  return exists(
    tx.select({ id: reports.id }).from(reports).where(openReportsOf('conversation', conversationId)),
  );
}
