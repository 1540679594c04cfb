import { existsSync } from 'node:fs';
import pg from 'pg';
import type { Settings } from '../system/settings';
import { StartupError } from '../system/startup-error';
import { connectionOptions } from './connection-options';
import { embeddedFolder, holdEmbedded } from './embedded';
import { explainPostgres } from './postgres-errors';
import { knownMigrations, readProvenance, refuseNewer, type Provenance, type Query } from './version';

export { connectionOptions, explainPostgres };

export type DatabaseSettings = Pick<Settings, 'databaseUrl' | 'dataDir'>;

/** One connection to a database as it is, without migrating it. Closing it rolls back what is uncommitted. */
export interface Connection {
  query: Query;
  close: () => Promise<void>;
}

export function nameDatabase({ databaseUrl, dataDir }: DatabaseSettings): string {
  return databaseUrl ? 'The database of DATABASE_URL' : `The database in ${dataDir}`;
}

export function queryOn(client: {
  query: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;
}): Query {
  return async <Row>(text: string, values?: unknown[]) => (await client.query(text, values)).rows as Row[];
}

export async function connectToPostgres(url: string): Promise<Connection> {
  const client = new pg.Client({ ...connectionOptions(url), application_name: 'bouture-command' });
  // The next query reports a lost connection.
  client.on('error', () => undefined);
  const explain = (error: unknown): never => {
    throw explainPostgres(url, error as Error);
  };
  await client.connect().catch(explain);
  const query = queryOn(client);
  return {
    query: <Row>(text: string, values?: unknown[]) => query<Row>(text, values).catch(explain),
    close: () => client.end(),
  };
}

async function connectToEmbedded(dataDir: string): Promise<Connection> {
  const whenInUse = `A server is using the embedded database in ${dataDir}: stop it, then run this command again.`;
  const { client, close } = await holdEmbedded(dataDir, whenInUse, () => undefined);

  return { query: queryOn(client.connection()), close };
}

type Work<Result> = (query: Query, provenance: Provenance) => Promise<Result>;

/** For an operator's command. Creates the embedded database if there is none, and refuses a newer one. */
export async function withConnection<Result>(
  settings: DatabaseSettings,
  work: Work<Result>,
  known = knownMigrations(),
): Promise<Result> {
  const { databaseUrl, dataDir } = settings;
  const { query, close } = await (databaseUrl ? connectToPostgres(databaseUrl) : connectToEmbedded(dataDir));
  try {
    const provenance = await readProvenance(query);
    refuseNewer(nameDatabase(settings), provenance, known);
    return await work(query, provenance);
  } finally {
    await close();
  }
}

/** The same, where a database that no server has started on can only be a mistake in the settings. */
export async function withSite<Result>(
  settings: DatabaseSettings,
  work: Work<Result>,
  known = knownMigrations(),
): Promise<Result> {
  const { databaseUrl, dataDir } = settings;
  const noSite = new StartupError(
    `There is no site in ${databaseUrl ? 'the database of DATABASE_URL' : dataDir}: give this command the same DATA_DIR and DATABASE_URL as the server.`,
  );
  if (!databaseUrl && !existsSync(embeddedFolder(dataDir))) throw noSite;
  return withConnection(
    settings,
    (query, provenance) => {
      if (provenance.migrations.length === 0) throw noSite;
      return work(query, provenance);
    },
    known,
  );
}
