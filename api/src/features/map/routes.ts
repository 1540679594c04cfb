import { mapSchema, mapTownSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import type { Routes } from '../../services/feature';
import { filterFields, type Filters } from '../announces/filters';
import { readMap } from './counts';

/** A map of so many posts takes a while to count, and a few more or less do not show. */
const KEPT = { fromPosts: 10_000, milliseconds: 30_000 };

export const mapRoutes: Routes = (api, { db, settings }, done) => {
  /** By kind and category, so there are few. */
  const kept = new Map<string, { json: Buffer; until: number }>();

  async function jsonOf(filters: Filters): Promise<Buffer> {
    const key =
      filters.q || filters.near || filters.radius_km
        ? undefined
        : `${filters.kind ?? 'offer'} ${filters.category ?? ''}`;
    const known = kept.get(key ?? '');
    if (known && known.until > Date.now()) return known.json;
    const { json, posts } = await readMap(db, filters);
    if (key && posts >= KEPT.fromPosts) kept.set(key, { json, until: Date.now() + KEPT.milliseconds });
    return json;
  }

  api.get(
    '/announces/map',
    {
      config: { access: 'public' },
      schema: {
        summary: 'How many posts a search finds in each town',
        querystring: z.object(filterFields),
        response: { 200: z.array(mapTownSchema) },
      },
    },
    async ({ query }, reply) =>
      reply.type('application/json; charset=utf-8').send((await jsonOf(query)) as never),
  );

  api.get(
    '/map',
    {
      config: { access: 'public' },
      schema: { summary: 'The map’s tiles, if the site has any', response: { 200: mapSchema } },
    },
    () => ({ tiles: settings.mapTiles ?? null }),
  );

  done();
};
