import { keysOfAlert } from '@bouture/api/alert-keys';
import { matchNextPost } from '@bouture/api/alert-matching';
import { openDatabase } from '@bouture/api/database';
import { connectToPostgres } from '@bouture/api/database-connection';
import { allTowns } from '@bouture/api/towns';
import { CATEGORIES } from '@bouture/shared/contract';
import { format } from '../report';
import { interleave, median } from '../statistics';
import { atTeardown, scratchFolder } from '../teardown';
import { databaseOf, generatedPostgres, runSql, SIZES } from './data/databases';
import { Random } from './data/random';
import { PLANTS } from './data/vocabulary';
import { RADII } from './lists/cases';
import type { Options, Outcome } from './part';

const COUNTS = [10_000, 100_000];
const POSTS_A_ROUND = 40;
const BATCH = 2000;

/** Members live where posts are, and want the plants that are offered. One alert in ten is for a whole category. */
function* generateAlerts(count: number): Generator<object> {
  const random = new Random(count);
  const towns = [...allTowns()];
  for (let id = 1; id <= count; id++) {
    const subject = random.favour(CATEGORIES);
    const [q, category] = id % 10 === 0 ? ['', subject] : [random.pick(PLANTS[subject]), null];
    const { code: town, name: near } = random.favour(towns, 10);
    const radiusKm = Number(random.favour(RADII));
    const keys = keysOfAlert({ q, category, town, radiusKm });
    yield {
      id,
      user_id: 1 + (id % 10_000),
      kind: 'offer',
      q,
      category,
      near,
      town,
      radius_km: radiusKm,
      paused: false,
      created_at: '2020-01-01',
      ...keys,
    };
  }
}

interface Site {
  /** The mean time that a post takes, in milliseconds. */
  match: (round: number) => Promise<number>;
  countMatches: () => Promise<number>;
}

async function siteWith(urlOf: (database: string) => string, count: number): Promise<Site> {
  const url = urlOf(`alerts_${count}`);
  await runSql(
    urlOf('postgres'),
    `create database alerts_${count} template ${databaseOf(SIZES.postgres[0])}`,
  );
  const { query, close } = await connectToPostgres(url);
  const database = await openDatabase({ databaseUrl: url, dataDir: await scratchFolder() }, () => undefined);
  atTeardown(() => Promise.all([close(), database.close()]));
  const alerts = [...generateAlerts(count)];
  while (alerts.length > 0)
    await query('insert into alerts select * from json_populate_recordset(null::alerts, $1::text::json)', [
      JSON.stringify(alerts.splice(0, BATCH)),
    ]);
  await query('vacuum analyze alerts');
  await query('checkpoint');
  return {
    async match(round) {
      await query(
        `insert into publications select id from announces
         where status = 'accepted' and availability <> 'given' and id > $1 order by id limit $2`,
        [(round + 1) * POSTS_A_ROUND * 2, POSTS_A_ROUND],
      );
      const start = performance.now();
      while (await matchNextPost(database.db));
      return (performance.now() - start) / POSTS_A_ROUND;
    },
    countMatches: async () =>
      (await query<{ count: number }>('select count(*)::int from alert_matches'))[0]?.count ?? 0,
  };
}

/** In process, since no request waits for it. */
export async function measureAlerts({ rounds }: Options): Promise<Outcome> {
  const urlOf = await generatedPostgres();
  const sites: Site[] = [];
  for (const count of COUNTS) sites.push(await siteWith(urlOf, count));
  const [few = [], many = []] = (
    await interleave(sites, rounds, (site, round) => site.match(round))
  ).values();
  const matches = await Promise.all(
    sites.map(async (site) => (await site.countMatches()) / rounds / POSTS_A_ROUND),
  );
  if (matches.includes(0)) throw new Error('No post matched any alert, so nothing was measured.');
  return {
    figures: [
      {
        name: 'Matching a post: 100,000 alerts against 10,000',
        value: median(many) / median(few),
        unit: '×',
        target: ['≤', 2],
        detail: `${format(median(few), 'ms')}, then ${format(median(many), 'ms')}, for ${matches.map(Math.round).join(' and ')} matches a post`,
      },
    ],
    samples: { few, many, matches },
  };
}
