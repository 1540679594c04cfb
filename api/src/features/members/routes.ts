import { MAX_LENGTH, PAGE_SIZE } from '@bouture/shared/contract';
import { memberRecordSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { idParams, optional, requiredIfAbsent, textOrEmpty } from '../../http/fields';
import { linkNext, pageQuery } from '../../http/paging';
import type { Routes } from '../../services/feature';
import { searchQuery } from '../../services/search/query';
import { listMembers, readMember } from './queries';
import { liftSuspension, suspend } from './suspension';

export const memberRoutes: Routes = (api, services, done) => {
  const { db } = services;

  api.get(
    '/moderation/members',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Search the members by name or address, newest first',
        querystring: pageQuery(PAGE_SIZE.other).extend({
          q: searchQuery,
          suspended: optional(z.enum(['true', 'false']).transform((value) => value === 'true')),
        }),
        response: { 200: z.array(memberRecordSchema) },
      },
    },
    async ({ query }, reply) => linkNext(reply, await listMembers(db, query)),
  );

  api.post(
    '/moderation/members/:id',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Suspend a member, or lift her suspension; she is mailed either way',
        params: idParams,
        body: z.object({
          suspended: z.boolean(requiredIfAbsent),
          reason: optional(textOrEmpty(MAX_LENGTH.reason)),
        }),
        response: { 200: memberRecordSchema },
      },
    },
    async ({ params: { id }, body: { suspended, reason } }) => {
      await (suspended
        ? suspend(services, id, reason === '' ? undefined : reason)
        : liftSuspension(services, id));
      return readMember(db, id);
    },
  );

  done();
};
