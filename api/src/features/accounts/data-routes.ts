import { fileStemOf } from '@bouture/shared/contract';
import { z } from 'zod';
import { noContent, optional } from '../../http/fields';
import { languageOf } from '../../http/language';
import type { Routes } from '../../services/feature';
import { spend } from '../../services/rate-limits/rate-limits';
import { readSiteProfile } from '../../services/site/profile';
import { confirmPassword } from './confirm-password';
import { deleteAccount } from './deletion';
import { exportAsJson, exportAsZip } from './export-files';
import { exportSchemaOf } from './export-records';
import { EXPORTS } from './limits';
import { secret } from './passwords';
import { readAccount } from './queries';

export const dataRoutes: Routes = (api, services, done) => {
  const exportContent = {
    'application/json': { schema: exportSchemaOf(services.features) },
    'application/zip': { schema: z.unknown().meta({ type: 'string', format: 'binary' }) },
  };

  api.get(
    '/user/export',
    {
      config: { access: 'signed-in', evenIfSuspended: true },
      schema: {
        summary: 'All your data; as a ZIP, with its pictures and a page to read it',
        querystring: z.object({ format: optional(z.enum(['json', 'zip'])) }),
        response: { 200: { description: 'Your data', content: exportContent } },
      },
    },
    async (request, reply) => {
      await spend(services, EXPORTS, request.caller.id);
      const account = await readAccount(services.db, request.caller.id);
      const { format = 'json' } = request.query;
      const { name } = await readSiteProfile(services.db);
      reply.header('content-disposition', `attachment; filename="${fileStemOf(name)}.${format}"`);
      return format === 'zip'
        ? reply.type('application/zip').send(exportAsZip(services, account, languageOf(request)))
        : reply.type('application/json; charset=utf-8').send(exportAsJson(services, account));
    },
  );

  api.delete(
    '/user',
    {
      config: { access: 'signed-in', evenIfSuspended: true },
      schema: {
        summary: 'Delete your account, for good; the other party keeps your chats',
        body: z.object({ password: secret }),
        response: { 204: noContent },
      },
    },
    async ({ caller, body }, reply) => {
      await confirmPassword(services, caller.id, body.password, 'password');
      await deleteAccount(services, caller);
      return reply.code(204).send();
    },
  );

  done();
};
