import { townsWithPostalCode } from '@bouture/api/towns';
import { CATEGORIES, PAGE_SIZE, type Announce } from '@bouture/shared/contract';
import { format, type Figure } from '../../report';
import { interleave, median, quantile } from '../../statistics';
import { databaseOf, generatedDataDir, generatedPostgres, SIZES } from '../data/databases';
import { Random } from '../data/random';
import { get } from '../http';
import type { Options, Outcome } from '../part';
import { startApi, type Server } from '../processes';
import { CASES, type Case, type Query } from './cases';
import { checkAnswer } from './check-answer';

const REQUESTS_A_ROUND = 40;

const listUrl = ({ url }: Server, query: Query): string =>
  `${url}/api/announces/accepted?${new URLSearchParams(query).toString()}`;

/** Visitors live where posts are. */
async function listOrigins(server: Server): Promise<string[]> {
  const pages = CATEGORIES.map((category) => get(listUrl(server, { category, size: String(PAGE_SIZE.max) })));
  return (await Promise.all(pages))
    .flatMap((page) => JSON.parse(page) as Announce[])
    .filter(({ city, postal_code }) => townsWithPostalCode(postal_code)[0]?.name === city)
    .map(({ postal_code }) => postal_code);
}

/** Both servers get the same questions in a round, and others in the next. */
async function p95Of(server: Server, subject: Case, origins: string[], round: number): Promise<number> {
  const random = new Random(round);
  const times: number[] = [];
  while (times.length < REQUESTS_A_ROUND) {
    const query = subject.ask(random, random.pick(origins));
    const start = performance.now();
    const answer = await get(listUrl(server, query));
    times.push(performance.now() - start);
    checkAnswer(subject, query, JSON.parse(answer) as Announce[]);
  }
  return quantile(times, 0.95);
}

/** `servers` are the smaller site and the larger. `hardLimit` is in milliseconds. */
async function compare(
  engine: string,
  servers: Server[],
  rounds: number,
  hardLimit?: number,
): Promise<Outcome> {
  const origins = await listOrigins(servers[0] as Server);
  for (const subject of CASES) for (const server of servers) await p95Of(server, subject, origins, -1);

  const figures: Figure[] = [];
  const samples: Record<string, object> = {};
  for (const subject of CASES) {
    const measured = await interleave(servers, rounds, (server, round) =>
      p95Of(server, subject, origins, round),
    );
    const [small = [], large = []] = measured.values();
    const name = `${engine}: ${subject.name}`;
    samples[subject.name] = { small, large };
    figures.push({
      name,
      value: median(large) / median(small),
      unit: '×',
      target: subject.isHard ? ['<', 10] : ['≤', 2],
      detail: `p95 ${format(median(small), 'ms')}, then ${format(median(large), 'ms')} at ten times the posts`,
    });
    if (subject.isHard && hardLimit) {
      figures.push({ name: `${name}, p95`, value: median(large), unit: 'ms', target: ['<', hardLimit] });
    }
  }
  return { figures, samples };
}

export async function measurePostgresLists({ rounds }: Options): Promise<Outcome> {
  const urlOf = await generatedPostgres();
  const servers: Server[] = [];
  for (const size of SIZES.postgres) servers.push(await startApi({ DATABASE_URL: urlOf(databaseOf(size)) }));
  return compare('PostgreSQL', servers, rounds, 100);
}

export async function measureEmbeddedLists({ rounds }: Options): Promise<Outcome> {
  const servers: Server[] = [];
  for (const size of SIZES.embedded) servers.push(await startApi({ DATA_DIR: await generatedDataDir(size) }));
  return compare('Embedded', servers, rounds);
}
