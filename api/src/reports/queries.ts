import type { Report, ReportStatus } from '@bouture/shared/contract';
import { and, eq, getTableColumns, isNotNull, isNull } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Database } from '../database/database';
import { announces, reports, users } from '../database/schema';
import { found } from '../http/api-error';
import { readPage, type Order, type Page, type PageRequest, type Slice } from '../http/paging';
import { reportsHandledBy } from './impartiality';

type Person = typeof users.$inferSelect;
type Row = typeof reports.$inferSelect & { reporter: Person; member: Person; postId: number | null };

const reporter = alias(users, 'reporter');
const member = alias(users, 'member');

const ORDERS: Record<ReportStatus, Order<Row>> = {
  open: { by: [reports.createdAt, reports.id], direction: 'asc', keyOf: (row) => row.createdAt },
  closed: { by: [reports.closedAt, reports.id], direction: 'desc', keyOf: (row) => row.closedAt ?? '' },
};

function presentPerson({ id, name, deletedAt, suspendedAt }: Person): Report['member'] {
  return { id, name, deleted: deletedAt !== null, suspended: suspendedAt !== null };
}

function present(row: Row): Report {
  return {
    id: row.id,
    subject: {
      type: row.subjectType,
      id: row.subjectId,
      title: row.subjectTitle,
      // A conversation goes with the last of its two parties.
      deleted:
        row.subjectType === 'announce'
          ? row.postId === null
          : Boolean(row.reporter.deletedAt && row.member.deletedAt),
    },
    reason: row.reason,
    reporter: presentPerson(row.reporter),
    member: presentPerson(row.member),
    status: row.closedAt ? 'closed' : 'open',
    created_at: row.createdAt.toISOString(),
    closed_at: row.closedAt?.toISOString() ?? null,
  };
}

function select(db: Database, moderatorId: number, { where, orderBy, limit }: Slice): Promise<Row[]> {
  return db
    .select({ ...getTableColumns(reports), reporter, member, postId: announces.id })
    .from(reports)
    .innerJoin(reporter, eq(reporter.id, reports.reporterId))
    .innerJoin(member, eq(member.id, reports.memberId))
    .leftJoin(announces, and(eq(reports.subjectType, 'announce'), eq(announces.id, reports.subjectId)))
    .where(and(reportsHandledBy(moderatorId), where))
    .orderBy(...orderBy)
    .limit(limit);
}

export function listReports(
  db: Database,
  moderatorId: number,
  { status, ...page }: PageRequest & { status: ReportStatus },
): Promise<Page<Report>> {
  const inStatus = (status === 'open' ? isNull : isNotNull)(reports.closedAt);
  const read = (slice: Slice): Promise<Row[]> =>
    select(db, moderatorId, { ...slice, where: and(inStatus, slice.where) });
  return readPage(ORDERS[status], page, read, present);
}

/** One that is closed already keeps its date. */
export async function closeReport(db: Database, moderatorId: number, id: number): Promise<Report> {
  await db
    .update(reports)
    .set({ closedAt: new Date() })
    .where(and(eq(reports.id, id), isNull(reports.closedAt), reportsHandledBy(moderatorId)));
  const [row] = await select(db, moderatorId, { where: eq(reports.id, id), orderBy: [], limit: 1 });
  return present(found(row));
}
