import { siteSchema } from '@bouture/shared/contract/schemas';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { WITH_PICTURE } from '../../http/bodies';
import { methodOverride, optional, UPDATE_METHODS } from '../../http/fields';
import { languageOf } from '../../http/language';
import { saveWithImage } from '../../services/editing/saving';
import type { Routes } from '../../services/feature';
import { ICON_SIZES, logoPictures } from './logo-pictures';
import { manifestOf } from './manifest';
import { editSite, readSite } from './queries';
import { siteForm } from './site-form';

const config = { access: 'public' } as const;
const DEFAULT_ICON_SIZE = 192;

function pictureAnswer(type: string): object {
  const schema = z.unknown().meta({ type: 'string', format: 'binary' });
  return { 200: { description: 'The picture', content: { [type]: { schema } } } };
}

/** Its address stays the same when the logo changes, so it is not kept for long. */
function send(reply: FastifyReply, type: string, picture: Buffer): FastifyReply {
  return reply.type(type).header('cache-control', 'public, max-age=3600').send(picture);
}

export const siteRoutes: Routes = (api, services, done) => {
  const logoAs = logoPictures(services);

  api.get(
    '/site',
    { config, schema: { summary: 'The site’s name, look and texts', response: { 200: siteSchema } } },
    () => readSite(services.db),
  );

  api.route({
    method: UPDATE_METHODS,
    url: '/site',
    config: { access: 'moderator' },
    schema: {
      summary: 'Edit some of the site’s fields; 409 if it changed since `updated_at`',
      consumes: WITH_PICTURE,
      querystring: methodOverride,
      body: siteForm,
      response: { 200: siteSchema },
    },
    handler: (request) =>
      saveWithImage(services, request, (tx, picture) => editSite(tx, { ...request.body, picture })),
  });

  api.get(
    '/site/icon',
    {
      config,
      schema: {
        summary: 'The logo as a square icon',
        querystring: z.object({ size: optional(z.enum(ICON_SIZES.map(String))) }),
        response: pictureAnswer('image/png'),
      },
    },
    async ({ query }, reply) =>
      send(reply, 'image/png', await logoAs(Number(query.size ?? DEFAULT_ICON_SIZE))),
  );

  api.get(
    '/site/card',
    {
      config,
      schema: { summary: 'The logo on a card, for link previews', response: pictureAnswer('image/jpeg') },
    },
    async (_request, reply) => send(reply, 'image/jpeg', await logoAs('card')),
  );

  api.get(
    '/site/manifest',
    {
      config,
      schema: {
        summary: 'The web app manifest, by which the site installs',
        response: {
          200: {
            description: 'The manifest',
            content: { 'application/manifest+json': { schema: z.looseObject({}) } },
          },
        },
      },
    },
    async (request, reply) =>
      reply
        .type('application/manifest+json')
        .send(manifestOf(await readSite(services.db), languageOf(request))),
  );

  done();
};
