import { PAGE_SIZE } from '@bouture/shared/contract';
import { articleSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { found } from '../../http/api-error';
import { idParams } from '../../http/fields';
import { linkNext, pageQuery } from '../../http/paging';
import type { Routes } from '../../services/feature';
import { searchQuery } from '../../services/search/query';
import { findArticle, listArticles } from './queries';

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

  done();
};
