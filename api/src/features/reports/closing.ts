import { and, eq } from 'drizzle-orm';
import { found } from '../../http/api-error';
import type { Write } from '../../services';
import { releasePhotos } from '../announces/posting';
import { announces } from '../announces/tables';
import { releaseConversation } from '../chat/forget-member';
import { conversations } from '../chat/tables';
import { openReportsOf, photosIn, reportsHandledBy } from './evidence';
import { reports } from './tables';

/** Erases the evidence that no other report needs. One that is closed already keeps its date. */
export async function closeReport(tx: Write, moderatorId: number, id: number): Promise<void> {
  const [named] = await tx
    .select()
    .from(reports)
    .where(and(eq(reports.id, id), reportsHandledBy(moderatorId)));
  const { subjectType, subjectId } = found(named);
  const isPost = subjectType === 'announce';
  const posts = isPost
    ? await tx.select().from(announces).where(eq(announces.id, subjectId)).for('update')
    : [];
  if (!isPost) await tx.select().from(conversations).where(eq(conversations.id, subjectId)).for('update');
  // A deleted post has no row to lock, so these make two moderators take turns.
  const open = await tx
    .select()
    .from(reports)
    .where(openReportsOf(subjectType, subjectId))
    .orderBy(reports.id)
    .for('no key update');
  const report = open.find((one) => one.id === id);
  if (!report) return;

  await tx
    .update(reports)
    .set({ closedAt: new Date(), postCopies: [], formerMember: null })
    .where(eq(reports.id, id));
  if (isPost) {
    const shown = photosIn(posts);
    await releasePhotos(
      tx,
      [subjectId],
      photosIn(report.postCopies).filter((key) => !shown.includes(key)),
    );
  } else {
    await releaseConversation(tx, subjectId);
  }
}
