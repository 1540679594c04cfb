import { MAX_LENGTH, PAGE_SIZE } from '@bouture/shared/contract';
import { articleSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { found } from '../http/api-error';
import { WITH_PICTURE } from '../http/bodies';
import { idParams, noContent, optional, text, upload } from '../http/fields';
import { linkNext, pageQuery } from '../http/paging';
import { sweepPictures, withUpload } from '../pictures/lifecycle';
import { searchQuery } from '../search/search';
import type { Routes } from '../services';
import { createArticle, deleteArticle, findArticle, listArticles } from './queries';

export const articleRoutes: Routes = (api, services, done) => {
  const { db } = services;

  api.get(
    '/articles',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Search the articles, latest first',
        querystring: pageQuery(PAGE_SIZE.articles).extend({ q: searchQuery }),
        response: { 200: z.array(articleSchema) },
      },
    },
    async ({ query }, reply) => linkNext(reply, await listArticles(db, query)),
  );

  api.get(
    '/articles/:id',
    {
      config: { access: 'public' },
      schema: { summary: 'One article', params: idParams, response: { 200: articleSchema } },
    },
    async ({ params }) => found(await findArticle(db, params.id)),
  );

  api.post(
    '/articles',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Write an article',
        consumes: WITH_PICTURE,
        body: z.object({
          title: text(MAX_LENGTH.title),
          content: text(MAX_LENGTH.article),
          category: text(MAX_LENGTH.name),
          image: optional(upload),
        }),
        response: { 201: articleSchema },
      },
    },
    async ({ caller, body }, reply) => {
      const image = { bytes: body.image, audience: 'public', uploaderId: caller.id } as const;
      const article = await withUpload(services, image, (tx, picture) =>
        createArticle(tx, { ...body, picture }),
      );
      return reply.code(201).send(article);
    },
  );

  api.delete(
    '/articles/:id',
    {
      config: { access: 'moderator' },
      schema: { summary: 'Delete an article', params: idParams, response: { 204: noContent } },
    },
    async ({ params }, reply) => {
      await db.transaction((tx) => deleteArticle(tx, params.id));
      await sweepPictures(services);
      return reply.code(204).send();
    },
  );

  done();
};
