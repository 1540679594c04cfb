// Left to itself, the planner walks a whole sort index in the hope of meeting matches soon. So each query
// here is bounded: by a window, by a town's own index, or by a fence (OFFSET 0) that hides the order from it.
import type { Announce, AnnounceSort, Category } from '@bouture/shared/contract';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '../database/database';
import { announces } from '../database/schema';
import { ApiError } from '../http/api-error';
import { id as idSchema } from '../http/fields';
import {
  decodeCursor,
  encodeCursor,
  readPage,
  type Page,
  type PageRequest,
  type Slice,
} from '../http/paging';
import { distanceKm, ringsAround, townsWithin } from '../places/distance';
import { townByCode, townsWithPostalCode, type Town } from '../places/towns';
import { matches } from '../search/search';
import { LISTED, ON_OFFER, OWNER_NOT_SUSPENDED } from './listed';
import { ORDERS, present, select, type Row } from './queries';

export interface Search extends PageRequest {
  q?: string | undefined;
  category?: Category | undefined;
  sort?: AnnounceSort | undefined;
  near?: string | undefined;
  radius_km?: number | undefined;
}

/** How many rows of a sort index are tried before the indexes of words and towns. */
export const WINDOW = 2000;

const nearestCursor = z.tuple([z.string().transform(townByCode).pipe(z.custom<Town>(Boolean)), idSchema]);

const codesOf = (towns: Town[]): SQL => sql`${`{${towns.map(({ code }) => code).join()}}`}::text[]`;
const isIn = (towns: Town[]): SQL => sql`${announces.town} = any(${codesOf(towns)})`;

/** The ids are settled first, so only one page of whole rows is read. */
const isAmong = (ids: SQL): SQL => sql`${announces.id} = any(array(${ids}))`;

/** A common match fills its page from the window. A rare one has few rows, which are sorted whole. */
async function readNarrowed(db: Database, slice: Slice, narrowing: SQL): Promise<Row[]> {
  const order = sql`order by ${sql.join(slice.orderBy, sql`, `)}`;
  const firstOf = (candidates: SQL, filter?: SQL): Promise<Row[]> => {
    const ids = sql`select id from (select * from ${announces} where ${candidates}) as announces
      where ${and(filter, OWNER_NOT_SUSPENDED)} ${order} limit ${slice.limit}`;
    return select(db, { ...slice, where: isAmong(ids) });
  };
  const rows = await firstOf(sql`${and(ON_OFFER, slice.where)} ${order} limit ${WINDOW}`, narrowing);
  return rows.length === slice.limit ? rows : firstOf(sql`${and(ON_OFFER, slice.where, narrowing)} offset 0`);
}

/** Town by town, the newest first in each. Words are looked up once for the ring, not once for each town. */
async function readRing(
  db: Database,
  ring: Town[],
  where: SQL | undefined,
  words: SQL | undefined,
  limit: number,
): Promise<Row[]> {
  const posts = words
    ? sql`(select id, town from ${announces} where ${and(where, words, isIn(ring))} offset 0) as post
        on post.town = code`
    : sql`lateral (select id from ${announces} where ${where} and town = code order by id desc limit ${limit})
        as post on true`;
  const ids = sql`select post.id from unnest(${codesOf(ring)}) with ordinality as ring (code, rank)
    join ${posts} order by rank, post.id desc limit ${limit}`;
  const rows = await select(db, { where: isAmong(ids), orderBy: [], limit });
  const rank = ({ town }: Row): number => ring.findIndex(({ code }) => code === town);
  return rows.sort((a, b) => rank(a) - rank(b) || b.id - a.id);
}

function presentFrom(origin: Town | undefined): (row: Row) => Announce {
  return (row) => {
    const town = origin && row.town ? townByCode(row.town) : undefined;
    return { ...present(row), distance_km: origin && town && Math.round(distanceKm(origin, town) * 10) / 10 };
  };
}

async function listNearest(db: Database, origin: Town, search: Search): Promise<Page<Announce>> {
  const { q, category, radius_km: radius = Infinity, size, cursor } = search;
  const [lastTown, lastId] = cursor === undefined ? [] : decodeCursor(cursor, nearestCursor);
  const where = and(
    LISTED,
    category && eq(announces.category, category),
    lastTown && sql`(${announces.town} <> ${lastTown.code} or ${announces.id} < ${lastId})`,
  );
  const rows: Row[] = [];
  for (const ring of ringsAround(origin, radius, lastTown)) {
    rows.push(...(await readRing(db, ring, where, matches(announces.search, q), size + 1 - rows.length)));
    if (rows.length > size) break;
  }
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    items: rows.slice(0, size).map(presentFrom(origin)),
    next: last && { cursor: encodeCursor([last.town, last.id]) },
  };
}

function originOf(near: string | undefined): Town {
  if (!near) throw new ApiError('near_missing', { field: 'near' });
  const [main] = townsWithPostalCode(near);
  if (!main) throw new ApiError('unknown_postal_code', { field: 'near' });
  return main;
}

export function searchListed(db: Database, search: Search): Promise<Page<Announce>> {
  const { q, category, near, radius_km: radius, sort = 'latest' } = search;
  if (sort === 'nearest') return listNearest(db, originOf(near), search);

  const origin = near || radius ? originOf(near) : undefined;
  const narrowing = and(
    origin && radius ? isIn(townsWithin(origin, radius)) : undefined,
    matches(announces.search, q),
  );
  function read(slice: Slice): Promise<Row[]> {
    const where = and(category && eq(announces.category, category), slice.where);
    if (!narrowing) return select(db, { ...slice, where: and(LISTED, where) });
    return readNarrowed(db, { ...slice, where }, narrowing);
  }
  return readPage(ORDERS[sort], search, read, presentFrom(origin));
}
