import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import type { Database } from '../../database/database';
import type { PostReports } from '../announces/review-routes';
import { reportsHandledBy } from './evidence';
import { reports } from './tables';

const SHOWN_PER_POST = 5;

/** Closed reports count too: a post that was taken down often comes back after its report was closed. */
export async function reportsOfPosts(
  db: Database,
  moderatorId: number,
  postIds: number[],
): Promise<Map<number, PostReports>> {
  const { id, subjectId, reason, createdAt, closedAt } = reports;
  const ranked = db
    .select({
      id,
      subjectId,
      reason,
      createdAt,
      closedAt,
      rank: sql`row_number() over (partition by ${subjectId} order by ${closedAt} is not null, ${id} desc)`.as(
        'rank',
      ),
      total: sql<number>`(count(*) over (partition by ${subjectId}))::int`.as('total'),
    })
    .from(reports)
    .where(
      and(eq(reports.subjectType, 'announce'), inArray(subjectId, postIds), reportsHandledBy(moderatorId)),
    )
    .as('ranked');
  const rows = await db
    .select()
    .from(ranked)
    .where(lte(ranked.rank, SHOWN_PER_POST))
    .orderBy(sql`${ranked.rank}`);

  const byPost = new Map<number, PostReports>();
  for (const row of rows) {
    const ofPost = byPost.get(row.subjectId) ?? { reports: [], reports_count: row.total };
    ofPost.reports.push({
      id: row.id,
      reason: row.reason,
      status: row.closedAt ? 'closed' : 'open',
      created_at: row.createdAt.toISOString(),
    });
    byPost.set(row.subjectId, ofPost);
  }
  return byPost;
}
