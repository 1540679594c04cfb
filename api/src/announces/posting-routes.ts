import { CATEGORIES, MAX_LENGTH, type Announce } from '@bouture/shared/contract';
import { announceSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { publishAnnounceChange } from '../chat/publish';
import { ApiError, found } from '../http/api-error';
import { WITH_PICTURE } from '../http/bodies';
import {
  idParams,
  methodOverride,
  noContent,
  optional,
  requiredIfAbsent,
  text,
  UPDATE_METHODS,
  upload,
} from '../http/fields';
import { Attempt, idempotencyHeaders } from '../http/idempotency';
import { sweepPictures, withUpload } from '../pictures/lifecycle';
import type { Routes } from '../services';
import { createPost, deletePost, editPost, lockPost, statusAfterWriting } from './posting';
import { findAnnounce } from './queries';

const postSchema = z.object({
  title: text(MAX_LENGTH.title),
  description: text(MAX_LENGTH.description),
  category: z.enum(CATEGORIES, requiredIfAbsent),
  city: text(MAX_LENGTH.city),
  country: text(MAX_LENGTH.country),
  postal_code: text(MAX_LENGTH.postalCode),
});

export const postingRoutes: Routes = (api, services, done) => {
  const { db, settings } = services;

  api.post(
    '/announces',
    {
      schema: {
        summary: 'Post a plant',
        consumes: ['multipart/form-data'],
        headers: idempotencyHeaders,
        body: postSchema.extend({ image: upload }),
        response: { 201: announceSchema },
      },
    },
    async (request, reply) => {
      const { caller, body } = request;
      const attempt = new Attempt<Announce>(request, caller.id);
      const earlier = await attempt.earlierResult(db);
      if (earlier) return reply.code(201).send(earlier);

      const image = { bytes: body.image, audience: 'public', uploaderId: caller.id } as const;
      const { result } = await withUpload(services, image, (tx, picture) =>
        attempt.once(tx, async () => {
          if (!picture) throw new ApiError('picture_missing', { field: 'image' });
          const { id } = await createPost(tx, body, {
            userId: caller.id,
            picture,
            status: statusAfterWriting(settings),
          });
          return found(await findAnnounce(tx, id, caller));
        }),
      );
      return reply.code(201).send(result);
    },
  );

  api.route({
    method: UPDATE_METHODS,
    url: '/announces/:id',
    schema: {
      summary: 'Edit your post, which keeps its picture unless you send another',
      consumes: WITH_PICTURE,
      params: idParams,
      querystring: methodOverride,
      body: postSchema.extend({ image: optional(upload) }),
      response: { 200: announceSchema },
    },
    handler: async ({ caller, params: { id }, body }) => {
      // Checked first as well, so that no picture is converted for someone else's post.
      if (body.image) await lockPost(db, id, caller.id);
      const image = { bytes: body.image, audience: 'public', uploaderId: caller.id } as const;
      const announce = await withUpload(services, image, async (tx, picture) => {
        const before = await lockPost(tx, id, caller.id);
        await editPost(tx, before, body, { picture, status: statusAfterWriting(settings, before.status) });
        return found(await findAnnounce(tx, id, caller));
      });
      await publishAnnounceChange(services, id);
      return announce;
    },
  });

  api.delete(
    '/announces/:id',
    {
      schema: { summary: 'Delete your post; its chats stay', params: idParams, response: { 204: noContent } },
    },
    async ({ caller, params: { id } }, reply) => {
      await db.transaction(async (tx) => deletePost(tx, await lockPost(tx, id, caller.id)));
      await sweepPictures(services);
      await publishAnnounceChange(services, id);
      return reply.code(204).send();
    },
  );

  done();
};
