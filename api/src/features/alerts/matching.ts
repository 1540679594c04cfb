import { and, eq, lte, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../database/database';
import { demandsOf } from '../../services/search/query';
import { LISTED } from '../announces/listed';
import { searchListed } from '../announces/search';
import { announces, publications } from '../announces/tables';
import { distanceKm } from '../places/distance';
import { townByCode, type Town } from '../places/towns';
import { keysOfPost, readingsOf } from './keys';
import { alertMatches, alerts } from './tables';

/** No more than it takes to decide, since a post may have hundreds. */
type Candidate = [id: number, q: string, town: string | null, radiusKm: number | null];

function isWithinReach([, , town, radiusKm]: Candidate, place: Town | undefined): boolean {
  const origin = townByCode(town ?? '');
  return radiusKm === null || Boolean(origin && place && distanceKm(origin, place) <= radiusKm);
}

/** A search takes another spelling only if it finds nothing as typed, and so does an alert. */
async function spellingInUse(db: Database, alertId: number): Promise<string | undefined> {
  const [alert] = await db.select().from(alerts).where(eq(alerts.id, alertId));
  if (!alert) return undefined;
  const { q, kind, category, near, radiusKm } = alert;
  const search = {
    q,
    kind,
    category: category ?? undefined,
    near,
    radius_km: radiusKm ?? undefined,
    size: 1,
  };
  return (await searchListed(db, search)).items[0]?.corrected_q;
}

const hasOneOf = (keys: string[]): SQL => sql`${alerts.keys} && (select ${sql.param(keys)}::text[])`;

async function alertsFinding(db: Database, announceId: number): Promise<number[]> {
  const { userId, kind, category, town, publishedAt, search } = announces;
  const [post] = await db
    .select({
      userId,
      kind,
      category,
      town,
      publishedAt,
      beginnings: sql<string[]>`word_beginnings(${search})`,
    })
    .from(announces)
    .where(and(eq(announces.id, announceId), LISTED));
  if (!post?.publishedAt) return [];
  const beginnings = new Set(post.beginnings);
  const place = townByCode(post.town ?? '');
  const { wordless, squares } = keysOfPost(post.category, place);
  // The planner would guess that so many keys are in every alert, and read them all.
  await db.execute(sql`set local enable_seqscan = off`);
  const [found] = await db
    .select({ candidates: sql<Candidate[] | null>`json_agg(json_build_array(id, q, town, radius_km))` })
    .from(alerts)
    .where(
      and(
        or(hasOneOf(wordless), and(hasOneOf(post.beginnings), hasOneOf(squares))),
        sql`coalesce(${alerts.category} = ${post.category}, true)`,
        eq(alerts.kind, post.kind),
        eq(alerts.paused, false),
        ne(alerts.userId, post.userId),
        lte(alerts.createdAt, post.publishedAt),
      ),
    );

  const verdicts = new Map([['', true]]);
  const finds = (q: string): boolean => {
    if (!verdicts.has(q)) {
      const demands = demandsOf(q);
      verdicts.set(
        q,
        demands.length > 0 && demands.every((demand) => demand.some((one) => beginnings.has(one))),
      );
    }
    return verdicts.get(q) === true;
  };
  const ids: number[] = [];
  for (const [id, q] of found?.candidates?.filter((one) => isWithinReach(one, place)) ?? []) {
    if (finds(q)) ids.push(id);
    else {
      const spellings = readingsOf(q).filter(finds);
      if (spellings.length > 0 && spellings.includes((await spellingInUse(db, id)) ?? '')) ids.push(id);
    }
  }
  return ids;
}

/**
 * Compares one newly published post with the alerts, and says whether there was one. It leaves the queue in the same
 * transaction, so nobody is told of it twice. One that is under review again waits for its decision.
 */
export function matchNextPost(db: Database): Promise<boolean> {
  return db.transaction(async (tx) => {
    const [next] = await tx
      .select({ id: announces.id })
      .from(publications)
      .innerJoin(announces, eq(announces.id, publications.announceId))
      .where(ne(announces.status, 'pending'))
      .orderBy(publications.announceId)
      .limit(1)
      .for('key share', { of: announces, skipLocked: true });
    if (!next) return false;
    const taken = await tx.delete(publications).where(eq(publications.announceId, next.id)).returning();
    const ids = taken.length > 0 ? await alertsFinding(tx, next.id) : [];
    if (ids.length > 0)
      await tx.execute(sql`insert into ${alertMatches} (announce_id, alert_id)
        select ${next.id}, unnest(${sql.param(ids)}::int[])`);
    return true;
  });
}
