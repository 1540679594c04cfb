import { fileURLToPath } from 'node:url';
import { PAGE_SIZE } from '@bouture/shared/contract';
import autocannon from 'autocannon';
import { format } from '../../report';
import { interleave, median } from '../../statistics';
import { databaseOf, generatedPostgres, SIZES } from '../data/databases';
import { get } from '../http';
import type { Options, Outcome } from '../part';
import { serve, startApi, type Server } from '../processes';
import { recordStatements } from './statements';

const BARE_SERVER = fileURLToPath(new URL('bare-server.ts', import.meta.url));
const CONNECTIONS = 10;
const SECONDS_A_ROUND = 2;

async function requestsPerSecond({ url }: Server, paths: string[]): Promise<number> {
  const requests = paths.map((path) => ({ path }));
  const result = await autocannon({ url, requests, connections: CONNECTIONS, duration: SECONDS_A_ROUND });
  if (result.errors + result.non2xx > 0)
    throw new Error(`${url} failed ${result.errors + result.non2xx} times`);
  return result['2xx'] / result.duration;
}

/** The statement reads one row more than a page, to know whether another follows. */
async function checkSamePosts(servers: Server[], path: string): Promise<void> {
  const [ours = [], bare = []] = await Promise.all(
    servers.map(async ({ url }) =>
      (JSON.parse(await get(url + path)) as { id: number }[]).map(({ id }) => id),
    ),
  );
  if (ours.length !== PAGE_SIZE.announces || ours.join() !== bare.slice(0, -1).join()) {
    throw new Error(`The API and the bare route differ on ${path}`);
  }
}

export async function measureThroughput({ rounds }: Options): Promise<Outcome> {
  const DATABASE_URL = (await generatedPostgres())(databaseOf(SIZES.postgres[1]));
  const statements = await recordStatements();
  const paths = Object.keys(statements);
  const servers = [
    await startApi({ DATABASE_URL }),
    await serve(['--import', 'tsx', BARE_SERVER], { DATABASE_URL, STATEMENTS: JSON.stringify(statements) }),
  ];
  for (const path of paths) await checkSamePosts(servers, path);

  const measure = (server: Server): Promise<number> => requestsPerSecond(server, paths);
  await interleave(servers, 2, measure);
  const [api = [], bare = []] = (await interleave(servers, rounds, measure)).values();
  return {
    figures: [
      {
        name: 'Throughput of the list against a bare route',
        value: median(api) / median(bare),
        unit: '×',
        target: ['≥', 0.7],
        detail: `${format(median(api))} against ${format(median(bare))} requests a second`,
      },
    ],
    samples: { api, bare },
  };
}
