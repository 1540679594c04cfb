import type { Category, PostKind } from '@bouture/shared/contract';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from '../../database/database';
import { beyond, type Position } from '../../http/paging';
import { matches } from '../../services/search/query';
import { alongWalk, firstTownsOf, ringsOf, townsWithin, type Walk } from '../places/distance';
import { townByCode, type Town } from '../places/towns';
import { IS_OPEN, isOfKind, LISTED, OWNER_NOT_SUSPENDED } from './listed';
import { codesOf, foundByIndex, isAmong, isIn, WINDOW } from './narrowing';
import { ORDERS, select, type Row } from './queries';
import { announces } from './tables';

/** Town by town, the last published first in each. */
export interface NearestSearch {
  walk: Walk;
  /** The last post that was shown, in the walk's first town. */
  last: Position | undefined;
  kind: PostKind;
  q: string | undefined;
  category: Category | undefined;
  limit: number;
}

const LATEST_FIRST = sql`published_at desc, id desc`;

/** Bounds the window where posts are sparse. */
const TOWNS_IN_WINDOW = 400;

function filterOf({ walk: { first }, last, kind, category }: NearestSearch): SQL | undefined {
  return and(
    isOfKind(kind),
    category && eq(announces.category, category),
    first && last && sql`(${announces.town} <> ${first.code} or ${beyond(ORDERS.latest, last)})`,
  );
}

/** Their ids, their dates and their towns' ranks, which the index of towns gives without a row being read. */
function firstPostsOf(towns: Town[], where: SQL | undefined, limit: number): SQL {
  return sql`(select rank, published_at, id from unnest(${codesOf(towns)}) with ordinality as ring (code, rank),
    lateral (select published_at, id from ${announces}
      where ${where} and town = code order by ${LATEST_FIRST} limit ${limit}) as post
    order by rank, ${LATEST_FIRST} limit ${limit}) as met`;
}

type Placed = Pick<Row, 'id' | 'town'> & { publishedAt: Date | number | null };

/** Those of these posts that the walk meets, in its order. */
function sortAlong<Post extends Placed>(walk: Walk, posts: Post[]): Post[] {
  const byTown = new Map<string | null, Post[]>();
  for (const post of posts.toSorted((a, b) => Number(b.publishedAt) - Number(a.publishedAt) || b.id - a.id)) {
    if (!byTown.get(post.town)?.push(post)) byTown.set(post.town, [post]);
  }
  const towns = [...byTown.keys()].flatMap((code) => townByCode(code ?? '') ?? []);
  return alongWalk(walk, towns).flatMap(({ code }) => byTown.get(code) ?? []);
}

async function readRows(db: Database, walk: Walk, where: SQL, limit: number): Promise<Row[]> {
  return sortAlong(walk, await select(db, { where, orderBy: [], limit }));
}

async function readRings(db: Database, search: NearestSearch): Promise<Row[]> {
  const rows: Row[] = [];
  for (const ring of ringsOf(search.walk)) {
    const limit = search.limit - rows.length;
    const ids = sql`select id from ${firstPostsOf(ring, and(LISTED, filterOf(search)), limit)}`;
    rows.push(...(await readRows(db, search.walk, isAmong(ids), limit)));
    if (rows.length === search.limit) break;
  }
  return rows;
}

function readWindow(db: Database, search: NearestSearch): Promise<Row[]> {
  const { walk, q, limit } = search;
  const towns = firstTownsOf(walk, TOWNS_IN_WINDOW);
  const fits = and(matches(announces.search, q), OWNER_NOT_SUSPENDED);
  const ids = sql`select id from ${firstPostsOf(towns, and(IS_OPEN, filterOf(search)), WINDOW)}
    where (select ${fits} from ${announces} where id = met.id) order by rank, ${LATEST_FIRST} limit ${limit}`;
  return readRows(db, walk, isAmong(ids), limit);
}

/** Looks the words up once, wherever their posts are. Only the owners of the nearest are then looked up. */
async function readByWords(db: Database, search: NearestSearch): Promise<Row[]> {
  const { walk, q, limit } = search;
  const region = walk.radiusKm < Infinity ? isIn(townsWithin(walk.origin, walk.radiusKm)) : undefined;
  const found = await rowsOf<Placed>(
    db,
    sql`select id, town, date_part('epoch', published_at) as "publishedAt" from ${announces}
      where ${and(IS_OPEN, filterOf(search), region, foundByIndex(q, search.kind))}`,
  );
  const ids = sortAlong(walk, found).map(({ id }) => id);
  const rows: Row[] = [];
  while (ids.length > 0 && rows.length < limit) {
    const batch = isAmong(sql`select unnest(${sql.param(ids.splice(0, limit))}::int[])`);
    rows.push(...(await readRows(db, walk, sql`${batch} and ${LISTED}`, limit)));
  }
  return rows.slice(0, limit);
}

/** A common word fills its page from the window. A rare one has few posts, which are ranked whole. */
export async function readNearest(db: Database, search: NearestSearch): Promise<Row[]> {
  if (!search.q) return readRings(db, search);
  const rows = await readWindow(db, search);
  return rows.length === search.limit ? rows : readByWords(db, search);
}
