import { PAGE_SIZE } from '@bouture/shared/contract';
import {
  adoptionAnswerSchema,
  announceSchema,
  publicMemberSchema,
  suitorSchema,
} from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { identify } from '../../auth/access';
import { writeAs } from '../../auth/write-as';
import { found } from '../../http/api-error';
import { idParams } from '../../http/fields';
import { linkNext, pageQuery } from '../../http/paging';
import type { Routes } from '../../services/feature';
import { listCurrent, readOwnPost } from '../announces/queries';
import { readOtherParty } from '../chat/conversations';
import { findAdoption, present, suitorsOf, thank } from './adoptions';
import { findPublicMember } from './public-page';

export const trustRoutes: Routes = (api, services, done) => {
  const { db } = services;

  api.get(
    '/announces/:id/suitors',
    {
      schema: {
        summary: 'The members who wrote about your post',
        params: idParams,
        response: { 200: z.array(suitorSchema) },
      },
    },
    async ({ caller, params }) => suitorsOf(db, await readOwnPost(db, params.id, caller.id)),
  );

  api.get(
    '/conversations/:id/adoption',
    {
      schema: {
        summary: 'Whether the plant passed between you two',
        params: idParams,
        response: { 200: adoptionAnswerSchema },
      },
    },
    async ({ caller, params }) => {
      await readOtherParty(db, params.id, caller.id);
      const adoption = await findAdoption(db, params.id);
      return { adoption: adoption ? present(adoption, caller.id) : null };
    },
  );

  api.post(
    '/conversations/:id/thanks',
    {
      schema: {
        summary: 'Thank the other party of an adoption, once',
        params: idParams,
        response: { 200: adoptionAnswerSchema },
      },
    },
    async ({ caller, params }) => ({
      adoption: await writeAs(services, caller, (tx) => thank(tx, params.id, caller.id)),
    }),
  );

  api.get(
    '/members/:id',
    {
      config: { access: 'public' },
      schema: { summary: 'A member’s public page', params: idParams, response: { 200: publicMemberSchema } },
    },
    async (request) => found(await findPublicMember(db, request.params.id, await identify(db, request))),
  );

  api.get(
    '/members/:id/announces',
    {
      config: { access: 'public' },
      schema: {
        summary: 'A member’s listed posts, of both kinds',
        params: idParams,
        querystring: pageQuery(PAGE_SIZE.announces),
        response: { 200: z.array(announceSchema) },
      },
    },
    async ({ params, query }, reply) => linkNext(reply, await listCurrent(db, params.id, query)),
  );

  done();
};
