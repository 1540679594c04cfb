import { ANNOUNCE_STATUSES, MAX_LENGTH, PAGE_SIZE } from '@bouture/shared/contract';
import { announceSchema } from '@bouture/shared/contract/schemas';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { publishAnnounceChange } from '../chat/publish';
import { announces } from '../database/schema';
import { ApiError, found } from '../http/api-error';
import { idParams, optional, textOrEmpty } from '../http/fields';
import { linkNext, pageQuery } from '../http/paging';
import { isHandledBy } from '../reports/impartiality';
import type { Routes } from '../services';
import { decisionMail } from './mails';
import { lockPost, reviewPost } from './posting';
import { findAnnounce, listForReview } from './queries';

export const reviewRoutes: Routes = (api, services, done) => {
  const { db, mailer, siteUrl } = services;

  api.get(
    '/moderation/announces',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'The review queue, longest waiting first',
        querystring: pageQuery(PAGE_SIZE.announces).extend({
          status: z.enum(ANNOUNCE_STATUSES).default('pending'),
        }),
        response: { 200: z.array(announceSchema) },
      },
    },
    async ({ caller, query }, reply) =>
      linkNext(reply, await listForReview(db, caller.id, query.status, query)),
  );

  api.post(
    '/moderation/announces/:id',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Accept, reject or take down a post, and mail its owner',
        params: idParams,
        body: z.object({
          status: z.enum(['accepted', 'rejected']),
          updated_at: z.iso.datetime({ offset: true }),
          reason: optional(textOrEmpty(MAX_LENGTH.reason)),
        }),
        response: { 200: announceSchema },
      },
    },
    async ({ caller, params: { id }, body }) => {
      const announce = await db.transaction(async (tx) => {
        const before = await lockPost(tx, id);
        const isHersToReview = and(eq(announces.id, id), isHandledBy(caller.id, announces.userId));
        if ((await tx.$count(announces, isHersToReview)) === 0) throw new ApiError('own_post_review');
        await reviewPost(tx, before, body);
        const after = found(await findAnnounce(tx, id, caller));
        if (after.status !== before.status || after.rejection_reason !== before.rejectionReason)
          await mailer.queue(tx, before.userId, decisionMail(after, before.status, siteUrl()));
        return after;
      });
      await publishAnnounceChange(services, id);
      return announce;
    },
  );

  done();
};
