import type { Announce, AnnounceSort, PostKind } from '@bouture/shared/contract';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '../../database/database';
import { id as idSchema } from '../../http/fields';
import {
  dateKey,
  decodeCursor,
  encodeCursor,
  readPage,
  type Page,
  type PageClauses,
  type PageRequest,
  type Position,
} from '../../http/paging';
import { readOrCorrect } from '../../services/search/corrections';
import { matches } from '../../services/search/query';
import { distanceKm } from '../places/distance';
import { townSpellers } from '../places/locate';
import { townByCode, type Town } from '../places/towns';
import { browse } from './browse';
import { areaOf, originOf, type Filters } from './filters';
import { IS_OPEN, isOfKind, OWNER_NOT_SUSPENDED } from './listed';
import { foundByIndex, isAmong, WINDOW } from './narrowing';
import { readNearest } from './nearest';
import { ORDERS, present, publicationOf, select, type Row } from './queries';
import { announces } from './tables';

export interface Search extends PageRequest, Filters {
  sort?: AnnounceSort | undefined;
}

const nearestCursor = z
  .tuple([z.string().transform(townByCode).pipe(z.custom<Town>(Boolean)), dateKey, idSchema])
  .transform(([town, key, id]) => ({ town, key, id }));

/** A common match fills its page from the window. A rare one has few rows, which are sorted whole. */
async function readNarrowed(
  db: Database,
  clauses: PageClauses,
  region: SQL | undefined,
  q: string | undefined,
  kind: PostKind,
): Promise<Row[]> {
  const order = sql`order by ${sql.join(clauses.orderBy, sql`, `)}`;
  // The candidates come sorted, so only the owners of one page are looked up.
  const firstOf = (candidates: SQL, filter?: SQL): Promise<Row[]> => {
    const ids = sql`select id from (${candidates}) as announces
      where ${and(filter, OWNER_NOT_SUSPENDED)} ${order} limit ${clauses.limit}`;
    return select(db, { ...clauses, where: isAmong(ids) });
  };
  const offered = sql`select * from ${announces} where ${and(IS_OPEN, isOfKind(kind), clauses.where)}`;
  // `coalesce` spares the planner an estimate for each town, which takes far longer than the window.
  const isInRegion = region && sql`coalesce(${region}, false)`;
  const rows = await firstOf(
    sql`${offered} ${order} limit ${WINDOW}`,
    and(isInRegion, matches(announces.search, q)),
  );
  if (rows.length === clauses.limit) return rows;
  const found = sql`${offered} and ${and(region, foundByIndex(q, kind))} offset 0`;
  return firstOf(sql`select * from (${found}) as announces ${order} offset 0`);
}

export function presentFrom(origin: Town | undefined): (row: Row) => Announce {
  if (!origin) return present;
  return (row) => {
    const town = row.town ? townByCode(row.town) : undefined;
    return { ...present(row), distance_km: town && Math.round(distanceKm(origin, town) * 10) / 10 };
  };
}

async function listNearest(db: Database, origin: Town, search: Search): Promise<Page<Announce>> {
  const { kind = 'offer', q, category, radius_km: radiusKm = Infinity, size, cursor } = search;
  const shown = cursor === undefined ? undefined : decodeCursor(cursor, nearestCursor);
  const walk = { origin, radiusKm, first: shown?.town };
  const rows = await readNearest(db, { walk, last: shown, kind, q, category, limit: size + 1 });
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    items: rows.slice(0, size).map(presentFrom(origin)),
    next: last && { cursor: encodeCursor([last.town, publicationOf(last).getTime(), last.id]) },
  };
}

function readListed(db: Database, search: Search): Promise<Page<Announce>> {
  const { kind = 'offer', q, category, near, sort = 'latest' } = search;
  if (sort === 'nearest') return listNearest(db, originOf(near), search);

  const { origin, region } = areaOf(search);
  const read = (clauses: PageClauses, position: Position | undefined): Promise<Row[]> => {
    if (!region && !q) return browse(db, { sort, kind, category, limit: clauses.limit, ...position });
    const where = and(category && eq(announces.category, category), clauses.where);
    return readNarrowed(db, { ...clauses, where }, region, q, kind);
  };
  return readPage(ORDERS[sort], search, read, presentFrom(origin));
}

export function searchListed(db: Database, search: Search): Promise<Page<Announce>> {
  return readOrCorrect(search, (q) => readListed(db, { ...search, q }), townSpellers);
}
