import { MAX_LENGTH } from '@bouture/shared/contract';
import { plantMatchSchema, plantNameSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { text, textOrEmpty } from '../../http/fields';
import { languageOf } from '../../http/language';
import type { Routes } from '../../services/feature';
import { identify } from '../../services/plants/identify';
import { completeTitle, namesBeginningWith } from '../../services/plants/suggest';
import { plantChoiceField } from './choice';

export const plantRoutes: Routes = (api, _services, done) => {
  api.get(
    '/plants',
    {
      config: { access: 'public' },
      schema: {
        summary: 'A few plants that have a name beginning so',
        querystring: z.object({ q: text(MAX_LENGTH.title) }),
        response: { 200: z.array(plantNameSchema) },
      },
    },
    (request) => namesBeginningWith(request.query.q, languageOf(request)),
  );

  api.get(
    '/plants/match',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The plant that a post with this title would have, and names that complete the title',
        querystring: z.object({ title: textOrEmpty(MAX_LENGTH.title).default(''), ...plantChoiceField }),
        response: { 200: plantMatchSchema },
      },
    },
    (request) => {
      const { title, plant_choice: choice } = request.query;
      const { match, banned } = identify(title, choice);
      return {
        plant: match?.plant ?? null,
        banned_plant: banned?.plant,
        completions: completeTitle(title, languageOf(request)),
      };
    },
  );

  done();
};
