import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import type { Database } from '../database/database';
import type { FieldWords } from '../http/field-errors';
import type { Services, Write } from '.';

/** Routes receive the services as their options. */
export type Routes = FastifyPluginCallbackZod<Services>;

/** Periodic work, which runs on one process at a time. */
export interface Job {
  /** Stored, and shared by every process. */
  name: string;
  every: number;
  /** A kill may cut it short, so it must bear being run again. `stopping` asks a long one to return. */
  run: (services: Services, stopping: AbortSignal) => Promise<void>;
}

/** A table that is searched, whose rows are read again when the plants or the rules of search change. */
export interface Rereading {
  table: PgTable & Record<'id' | 'edition', PgColumn>;
  /** Works these locked rows out again. Nobody edited them, so their versions stay. */
  reread: (tx: Write, ids: number[]) => Promise<void>;
}

/**
 * What a feature's `index.ts` declares. A feature cannot import a later one, so where it needs their part it adds
 * a hook to this interface (`declare module`), and calls that hook on each of `services.features`.
 */
export interface Feature extends FieldWords {
  /** Served under /api. */
  routes?: Routes[];
  /** Served under /pictures. */
  pictureRoutes?: Routes[];
  jobs?: Job[];
  rereading?: Rereading;
  /** Frees space only: every reader checks expiry for itself. */
  removeExpired?: (db: Database) => Promise<void>;
}
