import { alertSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { writeAs } from '../../auth/write-as';
import { idParams, noContent } from '../../http/fields';
import type { Routes } from '../../services/feature';
import { filterFields } from '../announces/filters';
import { alertsOf, deleteAlert, present, saveAlert } from './queries';

export const alertRoutes: Routes = (api, services, done) => {
  api.get(
    '/user/alerts',
    { schema: { summary: 'Your alerts, oldest first', response: { 200: z.array(alertSchema) } } },
    async ({ caller }) => (await alertsOf(services.db, caller.id)).map(present),
  );

  api.post(
    '/user/alerts',
    {
      schema: {
        summary: 'Be told of the new posts that this search finds; the same search gives the same alert',
        body: z.object(filterFields),
        response: { 200: alertSchema, 201: alertSchema },
      },
    },
    async ({ caller, body }, reply) => {
      const { alert, isNew } = await writeAs(services, caller, (tx) => saveAlert(tx, caller.id, body));
      return reply.code(isNew ? 201 : 200).send(alert);
    },
  );

  api.delete(
    '/user/alerts/:id',
    { schema: { summary: 'Delete one of your alerts', params: idParams, response: { 204: noContent } } },
    async ({ caller, params }, reply) => {
      await writeAs(services, caller, (tx) => deleteAlert(tx, caller.id, params.id));
      return reply.code(204).send();
    },
  );

  done();
};
