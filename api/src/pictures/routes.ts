import { PICTURE_WIDTHS } from '@bouture/shared/contract';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiError, found } from '../http/api-error';
import type { Routes } from '../services';
import { LARGEST_WIDTH } from './convert';
import { fileName, secondsLeft } from './paths';
import { previewOf } from './preview';

const FOR_A_YEAR = 'public, max-age=31536000';

const name = z.string().regex(/^[0-9a-f]{32}$/);
const querystring = z.object({
  w: z.enum(PICTURE_WIDTHS.map(String)).transform(Number).default(LARGEST_WIDTH),
});

export const pictureRoutes: Routes = (pictures, { store, secrets }, done) => {
  async function send(
    reply: FastifyReply,
    key: string,
    width: number,
    caching: string,
  ): Promise<FastifyReply> {
    const bytes = found(await store.read(fileName(key, width)));
    // A key is never reused, so what a path shows never changes.
    return reply.type('image/webp').header('cache-control', `${caching}, immutable`).send(bytes);
  }

  pictures.get(
    '/public/:name.webp',
    { schema: { params: z.object({ name }), querystring } },
    (request, reply) => send(reply, `public/${request.params.name}`, request.query.w, FOR_A_YEAR),
  );

  pictures.get(
    '/public/:name/preview.jpg',
    { schema: { params: z.object({ name }) } },
    async ({ params }, reply) => {
      const key = `public/${params.name}`;
      const jpeg = await previewOf(key, found(await store.read(fileName(key, LARGEST_WIDTH))));
      return reply.type('image/jpeg').header('cache-control', `${FOR_A_YEAR}, immutable`).send(jpeg);
    },
  );

  pictures.get(
    '/chat/:name/:expires/:signature.webp',
    { schema: { params: z.object({ name, expires: z.string(), signature: z.string() }), querystring } },
    ({ params, query }, reply) => {
      const key = `chat/${params.name}`;
      const seconds = secondsLeft(secrets.pictures, key, params.expires, params.signature);
      if (seconds === 0) throw new ApiError('not_found');
      return send(reply, key, query.w, `private, max-age=${seconds}`);
    },
  );

  done();
};
