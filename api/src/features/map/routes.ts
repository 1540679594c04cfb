import type { MapTown } from '@bouture/shared/contract';
import { mapSchema, mapTownSchema } from '@bouture/shared/contract/schemas';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '../../auth/tables';
import { rowsOf, type Database } from '../../database/database';
import type { Routes } from '../../services/feature';
import { readOrCorrect } from '../../services/search/corrections';
import { filterFields, originOf, type Filters } from '../announces/filters';
import { isOfKind, IS_OPEN } from '../announces/listed';
import { foundByIndex, isIn } from '../announces/narrowing';
import { announces } from '../announces/tables';
import { townsWithin } from '../places/distance';
import { townSpellers } from '../places/locate';
import { degreesOf, townByCode } from '../places/towns';

async function countByTown(
  db: Database,
  { kind = 'offer', q, category, near, radius_km: radius }: Filters,
): Promise<MapTown[]> {
  const origin = near || radius ? originOf(near) : undefined;
  const suspended = sql`select ${users.id} from ${users} where ${isNotNull(users.suspendedAt)}`;
  const filter = and(
    IS_OPEN,
    isOfKind(kind),
    category && eq(announces.category, category),
    origin && radius ? isIn(townsWithin(origin, radius)) : undefined,
    foundByIndex(q, kind),
    sql`${announces.userId} not in (${suspended})`,
  );
  const rows = await rowsOf<{ town: string | null; count: number }>(
    db,
    sql`select town, count(*)::int from ${announces} where ${filter} group by town`,
  );
  return rows.flatMap(({ town: code, count }) => {
    const town = townByCode(code ?? '');
    if (!town) return [];
    const [latitude, longitude] = degreesOf(town);
    return { city: town.name, postal_code: town.postalCodes[0] ?? '', latitude, longitude, count };
  });
}

export const mapRoutes: Routes = (api, { db, settings }, done) => {
  api.get(
    '/announces/map',
    {
      config: { access: 'public' },
      schema: {
        summary: 'How many posts a search finds in each town',
        querystring: z.object(filterFields),
        response: { 200: z.array(mapTownSchema) },
      },
      // Checking up to 35,000 towns again would take as long as counting them.
      serializerCompiler: () => JSON.stringify,
    },
    async ({ query }) => {
      const read = async (q: string | undefined): Promise<{ items: MapTown[]; next: undefined }> => ({
        items: await countByTown(db, { ...query, q }),
        next: undefined,
      });
      return (await readOrCorrect(query, read, townSpellers)).items;
    },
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
