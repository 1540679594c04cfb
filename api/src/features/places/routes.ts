import { MAX_LENGTH, type TownName } from '@bouture/shared/contract';
import { placeSchema, townAnswerSchema, townNameSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { text } from '../../http/fields';
import type { Routes } from '../../services/feature';
import { nearestTown } from './distance';
import { findTown, townsBeginningWith, townsOfTypedCode } from './locate';
import { pointAt, type Town } from './towns';

/** Further from any French town, a visitor is abroad. */
const REACH_KM = 50;

const present = ({ name, postalCodes: [code = ''] }: Town): TownName => ({ city: name, postal_code: code });

const answer = (town: Town | undefined): { town: TownName | null } => ({ town: town ? present(town) : null });

export const placeRoutes: Routes = (api, _services, done) => {
  api.get(
    '/places',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The French towns that have a postal code, the most populous first',
        querystring: z.object({ postal_code: text(MAX_LENGTH.postalCode) }),
        response: { 200: z.array(placeSchema) },
      },
    },
    ({ query }) => townsOfTypedCode(query.postal_code).map(({ name }) => ({ city: name })),
  );

  api.get(
    '/towns',
    {
      config: { access: 'public' },
      schema: {
        summary: 'A few French towns whose name begins so',
        querystring: z.object({ q: text(MAX_LENGTH.near) }),
        response: { 200: z.array(townNameSchema) },
      },
    },
    ({ query }) => townsBeginningWith(query.q).map(present),
  );

  api.get(
    '/towns/match',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The town in which a post with this address would be placed',
        querystring: z.object({
          postal_code: text(MAX_LENGTH.postalCode),
          city: text(MAX_LENGTH.city),
          country: text(MAX_LENGTH.country),
        }),
        response: { 200: townAnswerSchema },
      },
    },
    ({ query }) => answer(findTown(query)),
  );

  // A POST, so that the position is in no address that a proxy or a history could keep.
  api.post(
    '/towns/nearest',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The French town nearest to a position, which is not stored',
        body: z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }),
        response: { 200: townAnswerSchema },
      },
    },
    ({ body }) => answer(nearestTown(pointAt(body.latitude, body.longitude), REACH_KM)),
  );

  done();
};
