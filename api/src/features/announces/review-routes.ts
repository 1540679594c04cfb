import {
  ANNOUNCE_STATUSES,
  MAX_LENGTH,
  PAGE_SIZE,
  type Announce,
  type QueuedAnnounce,
} from '@bouture/shared/contract';
import { announceSchema, queuedAnnounceSchema } from '@bouture/shared/contract/schemas';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { isHandledBy } from '../../auth/moderators';
import type { Database } from '../../database/database';
import { transact } from '../../database/transaction';
import { ApiError, found } from '../../http/api-error';
import { idParams, noContent, optional, textOrEmpty } from '../../http/fields';
import { linkNext, pageQuery } from '../../http/paging';
import type { Services } from '../../services';
import type { Routes } from '../../services/feature';
import { decisionMail, deletionMail } from './mails';
import { deleteForGood, lockPost, reviewPost } from './posting';
import { OWN_POST_REVIEW } from './problems';
import { findAnnounce, listForReview } from './queries';
import { announces } from './tables';

declare module '../../services/feature' {
  interface Feature {
    /** What this moderator may read of the reports about these posts, by post. */
    reportsOfPosts?: (
      db: Database,
      moderatorId: number,
      postIds: number[],
    ) => Promise<Map<number, PostReports>>;
  }
}

export type PostReports = Pick<QueuedAnnounce, 'reports' | 'reports_count'>;

async function withReports(
  { db, features }: Services,
  moderatorId: number,
  posts: Announce[],
): Promise<QueuedAnnounce[]> {
  const ids = posts.map(({ id }) => id);
  const reported = await features.find((one) => one.reportsOfPosts)?.reportsOfPosts?.(db, moderatorId, ids);
  return posts.map((post) => ({ ...post, reports: [], reports_count: 0, ...reported?.get(post.id) }));
}

const reason = optional(textOrEmpty(MAX_LENGTH.reason));

/** A moderator's own post is left to the others. */
async function lockForReview(tx: Database, id: number, moderatorId: number): ReturnType<typeof lockPost> {
  const post = await lockPost(tx, id);
  const isTheirsToReview = and(eq(announces.id, id), isHandledBy(moderatorId, announces.userId));
  if ((await tx.$count(announces, isTheirsToReview)) === 0) throw new ApiError(OWN_POST_REVIEW);
  return post;
}

export const reviewRoutes: Routes = (api, services, done) => {
  const { db, mailer, siteUrl } = services;

  api.get(
    '/moderation/announces',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'The review queue, longest waiting first, with each post’s reports',
        querystring: pageQuery(PAGE_SIZE.announces).extend({
          status: z.enum(ANNOUNCE_STATUSES).default('pending'),
        }),
        response: { 200: z.array(queuedAnnounceSchema) },
      },
    },
    async ({ caller, query }, reply) => {
      const posts = linkNext(reply, await listForReview(db, caller.id, query.status, query));
      return withReports(services, caller.id, posts);
    },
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
          reason,
        }),
        response: { 200: announceSchema },
      },
    },
    ({ caller, params: { id }, body }) =>
      transact(services, async (tx) => {
        const before = await lockForReview(tx, id, caller.id);
        await reviewPost(tx, before, body);
        const after = found(await findAnnounce(tx, id, caller));
        if (after.status !== before.status || after.rejection_reason !== before.rejectionReason)
          await mailer.queue(tx, before.userId, decisionMail(after, before.status, siteUrl()));
        return after;
      }),
  );

  api.delete(
    '/moderation/announces/:id',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Delete a post and its photos for good, and mail its owner; its chats and reports stay',
        params: idParams,
        body: z.object({ reason }).nullish(),
        response: { 204: noContent },
      },
    },
    async ({ caller, params: { id }, body }, reply) => {
      await transact(services, async (tx) => {
        const post = await lockForReview(tx, id, caller.id);
        await deleteForGood(tx, post);
        await mailer.queue(tx, post.userId, deletionMail(post.title, body?.reason, siteUrl()));
      });
      return reply.code(204).send();
    },
  );

  done();
};
