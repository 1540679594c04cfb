import { MAX_LENGTH } from '@bouture/shared/contract';
import { z } from 'zod';
import { bearerOf } from '../../auth/access';
import { writeAs } from '../../auth/write-as';
import type { Database } from '../../database/database';
import { email, text } from '../../http/fields';
import type { Routes } from '../../services/feature';
import { idempotencyHeaders, idempotencyKeyOf } from '../../services/idempotency/idempotency';
import { networkOf } from '../../http/network';
import { spend, type Limit } from '../../services/rate-limits/rate-limits';
import { HOUR } from '../../system/durations';
import { contactKeyOf, earlierSubmission, saveSubmission } from './sending';

export const CONTACT_MESSAGES: Limit = { name: 'contactMessages', max: 20, window: HOUR };

export const contactRoutes: Routes = (api, services, done) => {
  const { db } = services;

  api.post(
    '/contact-submissions',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Write to the people who run the site',
        headers: idempotencyHeaders,
        body: z.object({ name: text(MAX_LENGTH.name), email, message: text(MAX_LENGTH.contactMessage) }),
        response: {
          201: z.object({ id: z.int(), name: z.string(), email: z.string(), message: z.string() }),
        },
      },
    },
    async (request, reply) => {
      const letter = request.body;
      const given = idempotencyKeyOf(request);
      const key = given === null ? undefined : contactKeyOf(given, letter);
      const earlier = key && (await earlierSubmission(db, key));
      if (earlier) return reply.code(201).send({ ...letter, id: earlier });

      await spend(services, CONTACT_MESSAGES, networkOf(request));
      const sender = await bearerOf(db, request);
      const save = (tx: Database): Promise<number> =>
        saveSubmission(tx, { ...letter, userId: sender?.id }, key);
      const id = await (sender ? writeAs(services, sender, save) : db.transaction(save));
      return reply.code(201).send({ ...letter, id });
    },
  );

  done();
};
