import type { MapTown } from '@bouture/shared/contract';
import type { Figure } from '../report';
import { interleave, median } from '../statistics';
import { databaseOf, generatedPostgres, SIZES } from './data/databases';
import { get } from './http';
import type { Options, Outcome } from './part';
import { startApi } from './processes';

const SEARCHES = {
  'all of France': '',
  // A place without a radius narrows nothing, and its answer is never kept.
  'all of France, counted anew': 'near=75001',
  'one plant': 'q=lavande',
};

export async function measureMap({ rounds }: Options): Promise<Outcome> {
  const urlOf = await generatedPostgres();
  const { url } = await startApi({ DATABASE_URL: urlOf(databaseOf(SIZES.postgres[1])) });
  const counted = new Map<string, string>();
  const times = await interleave(Object.entries(SEARCHES), rounds, async ([name, query]) => {
    const start = performance.now();
    const answer = await get(`${url}/api/announces/map?${query}`);
    const time = performance.now() - start;
    const towns = JSON.parse(answer) as MapTown[];
    if (towns.length === 0) throw new Error(`The map of ${name} is empty.`);
    counted.set(name, `${towns.reduce((sum, { count }) => sum + count, 0)} posts in ${towns.length} towns`);
    return time;
  });
  const figures = [...times].map(([[name], samples]): Figure => ({
    name: `The map: ${name}`,
    value: median(samples),
    unit: 'ms',
    target: ['<', 200],
    detail: counted.get(name),
  }));
  return { figures, samples: [...times] };
}
