import { openDatabase } from '@bouture/api/database';
import { withConnection, type DatabaseSettings } from '@bouture/api/database-connection';
import { generatePosts, POSTS_PER_MEMBER, SUSPENDED_ONE_IN } from './posts';
import { FIRST_NAMES } from './vocabulary';

const BATCH = 2000;

/** Migrates a blank database, and gives it that many posts, with their owners. */
export async function fill(settings: DatabaseSettings, count: number): Promise<void> {
  console.log(`Generating ${count.toLocaleString('en')} announcements`);
  await (await openDatabase(settings, () => undefined)).close();
  await withConnection(settings, async (query) => {
    await query(
      `insert into users (name, email, email_verified_at, suspended_at)
       select ($1::text[])[1 + n % cardinality($1::text[])], 'member' || n || '@example.org', now(),
         case when n % $2 = 0 then now() end
       from generate_series(1, $3) as n`,
      [FIRST_NAMES, SUSPENDED_ONE_IN, count / POSTS_PER_MEMBER],
    );

    // Building the indexes afterwards is several times quicker than keeping them up.
    const indexes = await query<{ indexname: string; indexdef: string }>(
      `select * from pg_indexes where tablename = 'announces' and indexname <> 'announces_pkey'`,
    );
    for (const { indexname } of indexes) await query(`drop index ${indexname}`);
    const batch: object[] = [];
    const flush = async (): Promise<void> => {
      // The other columns take their defaults.
      const columns = Object.keys(batch[0] ?? {}).join();
      if (!columns) return;
      await query(
        `insert into announces (${columns}) select ${columns} from json_populate_recordset(null::announces, $1::text::json)`,
        [JSON.stringify(batch.splice(0))],
      );
    };
    for (const post of generatePosts(count)) if (batch.push(post) === BATCH) await flush();
    await flush();
    await query(`set maintenance_work_mem = '256MB'`);
    for (const { indexdef } of indexes) await query(indexdef);
    // As autovacuum leaves PostgreSQL, and the server's housekeeping the embedded database.
    await query('vacuum analyze');
    await query('checkpoint');
  });
}
