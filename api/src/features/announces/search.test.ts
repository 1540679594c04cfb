import { CATEGORIES } from '@bouture/shared/contract';
import { and, eq, sql } from 'drizzle-orm';
import { users } from '../../auth/tables';
import { matches } from '../../services/search/query';
import { useTestSite } from '../../testing/test-site';
import { distanceKm } from '../places/distance';
import { allTowns, townByCode, townsWithPostalCode } from '../places/towns';
import { LISTED } from './listed';
import { WINDOW } from './narrowing';
import { searchListed } from './search';
import { announces } from './tables';

const site = useTestSite();
const NEAR = '69004';
const [LYON] = townsWithPostalCode(NEAR);
const POSTS = 2 * WINDOW;

/** More posts than a window holds, with ties in every order, and some that no list may show. */
async function addPosts() {
  const { db } = site.services;
  const owners = await db
    .insert(users)
    .values(
      [null, null, null, null, null, null, new Date()].map((suspendedAt, n) => ({
        name: 'Lea',
        email: `${n}@example.org`,
        suspendedAt,
      })),
    )
    .returning();
  const towns = allTowns().filter((town, index) => index % 250 === 0 || distanceKm(LYON, town) < 12);
  const cycle = (values) => sql`(${sql.param(values)}::text[])[1 + n % ${values.length}]`;
  await db.execute(sql`
    insert into announces (user_id, title, description, category, city, country, postal_code, town, picture,
      status, availability, sort_title, published_at, search)
    select ${cycle(owners.map(({ id }) => String(id)))}::int, '', '', ${cycle(CATEGORIES)}, '', '', '',
      case when n % 41 > 0 then ${cycle(towns.map(({ code }) => code))} end, '',
      case when n % 23 = 0 then 'pending' else 'accepted' end,
      case when n % 19 = 0 then 'given' else 'available' end,
      md5((n % 500)::text), '2024-01-01'::timestamptz + n * 37 % 1500 * interval '1 hour',
      concat_ws(' ', case when n % 5 < 2 then 'pot' when n % 5 = 2 then 'potager' else 'salon' end,
        case when n % 97 = 0 then 'rare' end, case when n % 101 = 0 then 'ωμεγα' end)::tsvector
    from generate_series(1, ${POSTS}) as n`);
  await db.execute(sql`analyze announces`);
}

const compare = (a, b) => Number(a > b) - Number(a < b);
const PLAIN_ORDERS = {
  latest: (a, b) => b.publishedAt - a.publishedAt || b.id - a.id,
  oldest: (a, b) => a.publishedAt - b.publishedAt || a.id - b.id,
  alphabetical: (a, b) => compare(a.sortTitle, b.sortTitle) || a.id - b.id,
  nearest: (a, b) => a.km - b.km || compare(a.town, b.town) || b.publishedAt - a.publishedAt || b.id - a.id,
};

/** Every match, with no window, ring or fence. */
async function readPlainly({ q, category }) {
  const { id, town, publishedAt, sortTitle } = announces;
  const rows = await site.services.db
    .select({ id, town, publishedAt, sortTitle })
    .from(announces)
    .where(and(LISTED, category && eq(announces.category, category), matches(announces.search, q)));
  return rows.map((row) => ({ ...row, km: row.town ? distanceKm(LYON, townByCode(row.town)) : Infinity }));
}

async function readPages(search, count) {
  const ids = [];
  let next = {};
  for (let page = 0; next && page < count; page++) {
    const answer = await searchListed(site.services.db, { ...search, ...next });
    ids.push(...answer.items.map(({ id }) => id));
    next = answer.next;
  }
  return ids;
}

test('a visitor meets the posts that a plain query finds, in its order, however rare they are', async () => {
  await addPosts();
  const PAGES = 3;
  for (const { size, finds = true, ...filter } of [
    { size: 5 },
    { size: 100, category: CATEGORIES[1] },
    { size: 5, q: 'pot' },
    { size: 5, q: 'rare' },
    { size: 20, q: 'ra' },
    { size: 20, q: 'Ωμ' },
    { size: 12, q: 'rare po' },
    { size: 100, q: 'potag', category: CATEGORIES[2] },
    { size: 5, q: 'potager salon', finds: false },
  ]) {
    const matching = await readPlainly(filter);
    expect(matching.length > 0).toBe(finds);
    for (const [sort, radius] of [
      ['latest'],
      ['oldest', 300],
      ['alphabetical'],
      ['latest', 2],
      ['nearest'],
      ['nearest', 10],
    ]) {
      const search = { ...filter, size, sort, near: NEAR, radius_km: radius };
      const reach = radius ?? (sort === 'nearest' ? Number.MAX_VALUE : Infinity);
      const expected = matching.filter(({ km }) => km <= reach).sort(PLAIN_ORDERS[sort]);
      expect({ search, ids: await readPages(search, PAGES) }).toEqual({
        search,
        ids: expected.slice(0, PAGES * size).map(({ id }) => id),
      });
    }
  }
});
