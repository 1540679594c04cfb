import { MAX_LENGTH } from '@bouture/shared/contract';
import { z } from 'zod';
import { only } from '../database/database';
import { contactSubmissions } from '../database/schema';
import { email, text } from '../http/fields';
import { networkOf, spend } from '../http/rate-limits';
import type { Routes } from '../services';
import { inboxRoutes } from './inbox-routes';

export const contactRoutes: Routes = (api, services, done) => {
  api.post(
    '/contact-submissions',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Write to the people who run the site',
        body: z.object({ name: text(MAX_LENGTH.name), email, message: text(MAX_LENGTH.contactMessage) }),
        response: {
          201: z.object({ id: z.int(), name: z.string(), email: z.string(), message: z.string() }),
        },
      },
    },
    async (request, reply) => {
      await spend(services, 'contactMessages', networkOf(request));
      const saved = only(await services.db.insert(contactSubmissions).values(request.body).returning());
      return reply.code(201).send(saved);
    },
  );

  api.register(inboxRoutes, services);
  done();
};
