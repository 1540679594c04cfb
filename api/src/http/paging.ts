import { PAGE_SIZE } from '@bouture/shared/contract';
import { asc, desc, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Given } from '../database/prepared';
import { ApiError } from './api-error';
import { id, integer, optional, UNSTORABLE } from './fields';
import { INVALID_CURSOR } from './problems';

export interface PageRequest {
  size: number;
  cursor?: string | undefined;
}

export interface Page<Item> {
  items: Item[];
  /** The query parameters that lead to the next page, while there is one. */
  next: Record<string, string> | undefined;
}

/** A total order: the id settles ties, so no row is skipped or repeated between pages. */
export interface Order<Row> {
  by: [key: PgColumn, id: PgColumn];
  direction: 'asc' | 'desc';
  keyOf: (row: Row) => Date | string;
}

/** The last row of the page before. */
export interface Position {
  key: string;
  id: number;
}

export interface PageClauses {
  where: SQL | undefined;
  orderBy: SQL[];
  limit: number;
}

const START_OF_YEAR_10000 = 253_402_300_800_000;
export const dateKey = z
  .int()
  .min(0)
  .lt(START_OF_YEAR_10000)
  .transform((time) => new Date(time).toISOString());
const textKey = z.string().refine((key) => !UNSTORABLE.test(key));

export function pageQuery(defaultSize: number): z.ZodObject<{
  size: z.ZodDefault<z.ZodType<number>>;
  cursor: z.ZodOptional<z.ZodType<string | undefined>>;
}> {
  return z.object({ size: integer(1, PAGE_SIZE.max).default(defaultSize), cursor: optional(z.string()) });
}

export function encodeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

export function decodeCursor<Position>(cursor: string, schema: z.ZodType<Position>): Position {
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new ApiError(INVALID_CURSOR, { field: 'cursor' });
  }
}

function positionOf<Row>({ by: [column] }: Order<Row>, cursor: string): Position {
  const [key, lastId] = decodeCursor(cursor, z.tuple([column.dataType === 'date' ? dateKey : textKey, id]));
  return { key, id: lastId };
}

export function beyond<Row>({ by, direction }: Order<Row>, last: Position | Given<Position>): SQL {
  return sql`(${by[0]}, ${by[1]}) ${direction === 'asc' ? sql`>` : sql`<`} (${last.key}, ${last.id})`;
}

export function orderByOf<Row>({ by, direction }: Order<Row>): SQL[] {
  return by.map((column) => (direction === 'asc' ? asc(column) : desc(column)));
}

/** Seeks to the cursor in the order's index, so a deep page costs what the first does. */
export async function readPage<Row extends { id: number }, Item>(
  order: Order<NoInfer<Row>>,
  { size, cursor }: PageRequest,
  read: (clauses: PageClauses, position: Position | undefined) => Promise<Row[]>,
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const position = cursor === undefined ? undefined : positionOf(order, cursor);
  const clauses = { where: position && beyond(order, position), orderBy: orderByOf(order), limit: size + 1 };
  const rows = await read(clauses, position);
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    items: rows.slice(0, size).map(present),
    next: last && { cursor: encodeCursor([order.keyOf(last).valueOf(), last.id]) },
  };
}

/** Sets the Link header and returns the body. The link is relative, so it holds behind any proxy. */
export function linkNext<Item>(
  reply: Pick<FastifyReply, 'request' | 'raw'>,
  { items, next }: Page<Item>,
): Item[] {
  if (next) {
    const { pathname, searchParams } = new URL(reply.request.url, 'http://localhost');
    for (const [name, value] of Object.entries(next)) searchParams.set(name, value);
    reply.raw.setHeader('link', `<${pathname}?${searchParams.toString()}>; rel="next"`);
  }
  return items;
}
