import { WANTED_WITHIN_KM, type Announce } from '@bouture/shared/contract';
import { announceSchema } from '@bouture/shared/contract/schemas';
import { and, eq, ne, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '../../database/database';
import { idParams } from '../../http/fields';
import type { Routes } from '../../services/feature';
import { holds, plantNamed, PLANTS } from '../../services/plants/table';
import { lexeme, termOf } from '../../services/search/terms';
import { isOfKind, LISTED } from '../announces/listed';
import { isIn } from '../announces/narrowing';
import { readOwnPost, selectRows, type Row } from '../announces/queries';
import { presentFrom } from '../announces/search';
import { announces } from '../announces/tables';
import { neitherBlocks } from '../chat/blocks';
import { townsWithin } from '../places/distance';
import { townByCode } from '../places/towns';

const MOST_SHOWN = 5;
/** The latest, of which the nearest are shown. */
const MOST_READ = 100;

async function whoWants(db: Database, offer: Row): Promise<Announce[]> {
  const [entry, town] = [plantNamed(offer.plant), townByCode(offer.town ?? '')];
  if (offer.kind !== 'offer' || !entry || !town) return [];
  // Someone who wants an orchid wants a Phalaenopsis, and one who wants a Phalaenopsis may want this "orchid".
  const wider = PLANTS.filter((other) => holds(other, entry)).map(({ plant }) =>
    eq(announces.plant, plant.latin),
  );
  const asksForIt = or(
    sql`${announces.search} @@ ${`${lexeme(termOf(entry.plant.latin))}:*`}::tsquery`,
    ...wider,
  );
  const rows = await selectRows(db)
    .where(
      and(
        LISTED,
        isOfKind('wanted'),
        isIn(townsWithin(town, WANTED_WITHIN_KM)),
        asksForIt,
        ne(announces.userId, offer.userId),
        neitherBlocks(offer.userId, announces.userId),
      ),
    )
    // The sum keeps the planner from walking every post in the order of its id.
    .orderBy(sql`${announces.id} + 0 desc`)
    .limit(MOST_READ);
  return rows
    .map(presentFrom(town))
    .sort((a, b) => (a.distance_km ?? 0) - (b.distance_km ?? 0))
    .slice(0, MOST_SHOWN);
}

export const wantedRoutes: Routes = (api, { db }, done) => {
  api.get(
    '/announces/:id/wanted',
    {
      schema: {
        summary: 'The nearest wanted posts that ask for the plant which you offer',
        params: idParams,
        response: { 200: z.array(announceSchema) },
      },
    },
    async ({ caller, params }) => whoWants(db, await readOwnPost(db, params.id, caller.id)),
  );

  done();
};
