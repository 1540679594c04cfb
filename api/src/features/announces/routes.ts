import { ANNOUNCE_SORTS, PAGE_SIZE } from '@bouture/shared/contract';
import { announceSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { identify } from '../../auth/access';
import { found } from '../../http/api-error';
import { id, idParams, optional } from '../../http/fields';
import { linkNext, pageQuery } from '../../http/paging';
import type { Routes } from '../../services/feature';
import { filterFields } from './filters';
import { findAnnounce, listFromSameOwner, listOwn } from './queries';
import { searchListed } from './search';

const page = pageQuery(PAGE_SIZE.announces);
const response = { 200: z.array(announceSchema) };

export const announceRoutes: Routes = (api, { db }, done) => {
  api.get(
    '/announces/accepted',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Search the accepted posts whose plant is not given yet',
        querystring: page.extend({ ...filterFields, sort: optional(z.enum(ANNOUNCE_SORTS)) }),
        response,
      },
      // `present` names each field already, and checking them again would take a tenth of the route's time.
      serializerCompiler: () => JSON.stringify,
    },
    async ({ query }, reply) => linkNext(reply, await searchListed(db, query)),
  );

  api.get(
    '/announces/:id',
    {
      config: { access: 'public' },
      schema: { summary: 'One post', params: idParams, response: { 200: announceSchema } },
    },
    async (request) => found(await findAnnounce(db, request.params.id, await identify(db, request))),
  );

  api.post(
    '/users/announces/other',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The other accepted posts of a post’s owner',
        querystring: page,
        body: z.object({ announce_id: id }),
        response,
      },
    },
    async (request, reply) => {
      const announce = found(await findAnnounce(db, request.body.announce_id, await identify(db, request)));
      return linkNext(reply, await listFromSameOwner(db, announce, request.query));
    },
  );

  api.get(
    '/user/announces',
    { schema: { summary: 'Your posts, whatever their status', querystring: page, response } },
    async ({ caller, query }, reply) => linkNext(reply, await listOwn(db, caller.id, query)),
  );

  done();
};
