// The shared store's part in PostgreSQL. It has a schema of its own, which no migration or backup touches, so that a
// deploy can come before the API's first start.
import { connectToPostgres, connectionOptions, explainPostgres } from '@bouture/api/database-connection';
import pg from 'pg';
import { FIGURES, type Records } from '../records';

const TABLE = 'bouture_releases.records';
/** Any numbers serve, as long as every version takes the same ones. */
const [CREATION_LOCK, STORE_LOCK] = [7_303_031, 7_303_032];
const QUERY_TIMEOUT_MS = 5000;

const CREATE = `
  select pg_advisory_xact_lock(${CREATION_LOCK});
  create schema if not exists bouture_releases;
  create table if not exists ${TABLE} (
    name text primary key,
    content text not null,
    revision uuid not null default gen_random_uuid()
  )`;

/** The lock of a machine that vanishes ends within half a minute. */
const KEEP_ALIVE =
  'set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

export interface Row {
  name: string;
  revision: string;
  /** Null when the reader has that revision already. */
  content: string | null;
}

/** Writes records, all or none. It fails once the lock is lost, since it uses the lock's own connection. */
export type Write = (records: Record<string, string>) => Promise<void>;

export class SharedRecords implements Records {
  private readonly pool: pg.Pool;
  private exists = false;

  /** `name` is how the connections show in pg_stat_activity. */
  constructor(
    private readonly url: string,
    name: string,
  ) {
    const options = { ...connectionOptions(url), application_name: name, query_timeout: QUERY_TIMEOUT_MS };
    // The next query reports a lost connection.
    this.pool = new pg.Pool({ ...options, max: 2 }).on('error', () => undefined);
  }

  async read(name: string): Promise<string | undefined> {
    return (await this.find(name))?.content ?? undefined;
  }

  async list(folder: string): Promise<string[]> {
    const rows = await this.query<Row>(
      `select name from ${TABLE} where starts_with(name, $1) order by name`,
      [`${folder}/`],
    );
    return rows.map(({ name }) => name.slice(folder.length + 1));
  }

  async update(name: string, change: (text: string | undefined) => string): Promise<void> {
    for (let isWritten = false; !isWritten;) {
      const old = await this.find(name);
      const written = await this.query(
        `insert into ${TABLE} as stored (name, content) values ($1, $2)
         on conflict (name) do update set content = $2, revision = default where stored.revision = $3 returning name`,
        [name, change(old?.content ?? undefined), old?.revision],
      );
      isWritten = written.length > 0;
    }
  }

  async remove(name: string): Promise<void> {
    await this.query(`delete from ${TABLE} where name = $1`, [name]);
  }

  /** Every record but the figures, as of one instant. */
  snapshot(knownRevisions: string[]): Promise<Row[]> {
    return this.query<Row>(
      `select name, revision, case when revision <> all($1) then content end as content
       from ${TABLE} where not starts_with(name, '${FIGURES}/')`,
      [knownRevisions],
    );
  }

  async hasConnection(name: string): Promise<boolean> {
    const connected =
      'select from pg_stat_activity where application_name = $1 and datname = current_database()';
    return (await this.query(connected, [name])).length > 0;
  }

  /** Runs `work` while no other machine does. The lock ends with its connection, as it does when the process is killed. */
  async locked<T>(work: (write: Write) => Promise<T>): Promise<T> {
    const { query, close } = await connectToPostgres(this.url);
    try {
      await query(KEEP_ALIVE);
      await query('select pg_advisory_lock($1)', [STORE_LOCK]);
      return await work(async (records) => {
        await query(
          `insert into ${TABLE} (name, content) select * from unnest($1::text[], $2::text[])
           on conflict (name) do update set content = excluded.content, revision = default`,
          [Object.keys(records), Object.values(records)],
        );
      });
    } finally {
      await close();
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async find(name: string): Promise<Row | undefined> {
    return (await this.query<Row>(`select * from ${TABLE} where name = $1`, [name]))[0];
  }

  private async query<Result extends object>(text: string, values: unknown[]): Promise<Result[]> {
    try {
      if (!this.exists) await this.pool.query(CREATE);
      this.exists = true;
      return (await this.pool.query<Result>(text, values)).rows;
    } catch (error) {
      // The database that comes back may be a new one.
      this.exists = false;
      throw explainPostgres(this.url, error as Error);
    }
  }
}
