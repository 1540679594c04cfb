import { AVAILABILITIES, type Announce } from '@bouture/shared/contract';
import { announceSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { writeAs } from '../../auth/write-as';
import { found } from '../../http/api-error';
import { WITH_PICTURE } from '../../http/bodies';
import {
  id as idSchema,
  idParams,
  methodOverride,
  noContent,
  optional,
  requiredIfAbsent,
  UPDATE_METHODS,
} from '../../http/fields';
import { checkVersion, versionField } from '../../services/editing/version';
import type { Routes } from '../../services/feature';
import { Attempt, idempotencyHeaders, idempotencyKeyOf } from '../../services/idempotency/idempotency';
import { withUploads } from '../../services/pictures/uploads';
import { plantChoiceField } from '../plants/choice';
import { postFields } from './fields';
import { kindField } from './filters';
import { PhotoChoice, photoFields, WITH_PHOTOS } from './photos';
import { createPost, deletePosts, editPost, lockPost, setAvailability, statusAfterWriting } from './posting';
import { findAnnounce } from './queries';

const postSchema = z.object({ ...postFields, ...plantChoiceField, ...photoFields });

// Checked whatever else is wrong, so that a form is told of all its faults at once.
const newPostSchema = postSchema
  .extend(kindField)
  .refine(({ kind, image, images }) => kind === 'wanted' || (image ?? images), {
    path: ['image'],
    error: 'required',
    when: ({ value }) => typeof value === 'object' && value !== null,
  });

export const postingRoutes: Routes = (api, services, done) => {
  const { db, settings } = services;

  api.post(
    '/announces',
    {
      config: WITH_PHOTOS,
      schema: {
        summary: 'Offer a plant, or ask for one',
        consumes: ['multipart/form-data'],
        headers: idempotencyHeaders,
        body: newPostSchema,
        response: { 201: announceSchema },
      },
    },
    async (request, reply) => {
      const { caller, body } = request;
      const attempt = new Attempt<Announce>('/announces', caller.id, idempotencyKeyOf(request));
      const earlier = await attempt.earlierResult(db);
      if (earlier) return reply.code(201).send(earlier);

      const photos = new PhotoChoice(body);
      const uploads = { files: photos.files, audience: 'public', caller } as const;
      const result = await withUploads(services, uploads, (tx, stored) =>
        attempt.once(tx, async () => {
          const [picture = null, ...morePictures] = photos.keys([], stored);
          const { id } = await createPost(tx, body, {
            userId: caller.id,
            picture,
            morePictures,
            status: statusAfterWriting(settings, body),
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
    config: WITH_PHOTOS,
    schema: {
      summary:
        'Edit your post, or some of its fields; `image` alone replaces its cover, and `images` all of its photos',
      consumes: WITH_PICTURE,
      params: idParams,
      querystring: methodOverride,
      body: postSchema.partial().extend(versionField),
      response: { 200: announceSchema },
    },
    handler: async ({ caller, params: { id }, body }) => {
      const photos = new PhotoChoice(body);
      const uploads = { files: photos.files, audience: 'public', caller } as const;
      // Checked first as well, so that no picture is converted for an edit that will be refused.
      if (uploads.files.length > 0) checkVersion(await lockPost(db, id, caller.id), body);
      return withUploads(services, uploads, async (tx, stored) => {
        const before = await lockPost(tx, id, caller.id);
        await editPost(tx, before, { fields: body, photos, stored });
        return found(await findAnnounce(tx, id, caller));
      });
    },
  });

  api.post(
    '/announces/:id/availability',
    {
      schema: {
        summary:
          'Mark your plant as available, reserved or given, with no new review. It is then current again.',
        params: idParams,
        body: z.object({
          availability: z.enum(AVAILABILITIES, requiredIfAbsent),
          adopter_id: optional(idSchema).describe(
            'With `given`: who has it, among those who wrote; on a wanted post, who gave it',
          ),
        }),
        response: { 200: announceSchema },
      },
    },
    ({ caller, params: { id }, body }) =>
      writeAs(services, caller, async (tx) => {
        await setAvailability(tx, await lockPost(tx, id, caller.id), body.availability, {
          partnerId: body.adopter_id,
        });
        return found(await findAnnounce(tx, id, caller));
      }),
  );

  api.delete(
    '/announces/:id',
    {
      schema: { summary: 'Delete your post; its chats stay', params: idParams, response: { 204: noContent } },
    },
    async ({ caller, params: { id } }, reply) => {
      await writeAs(services, caller, async (tx) => deletePosts(tx, [await lockPost(tx, id, caller.id)]));
      return reply.code(204).send();
    },
  );

  done();
};
