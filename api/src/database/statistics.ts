import { sql } from 'drizzle-orm';
import { rowsOf, type Database } from './database';

/** A smaller table is read quickly by any plan. */
const MIN_PAGES = 100;

/**
 * PGlite has no autovacuum, so its planner would know nothing of the posts, and no index could answer alone.
 * The server waits meanwhile, so this happens only when the table has grown by a tenth since its last vacuum.
 */
export async function refreshStatistics(db: Database): Promise<void> {
  const grown = await rowsOf(
    db,
    sql`select from pg_class where oid = 'announces'::regclass
      and pg_relation_size(oid) / current_setting('block_size')::int > greatest(1.1 * relallvisible, ${MIN_PAGES})`,
  );
  if (grown.length > 0) await db.execute(sql`vacuum analyze announces`);
}
