import { plantPath } from '@bouture/shared/contract';
import { sitemapItemSchema } from '@bouture/shared/contract/schemas';
import { and, gt } from 'drizzle-orm';
import { z } from 'zod';
import { found } from '../../http/api-error';
import { id, idParams, optional } from '../../http/fields';
import { linkNext } from '../../http/paging';
import type { Routes } from '../../services/feature';
import { isOfKind, LISTED } from '../announces/listed';
import { findAnnounce } from '../announces/queries';
import { announces } from '../announces/tables';

/** Large enough for a million posts to be read in seconds, and small enough to hold up no other call. */
export const SITEMAP_PAGE_SIZE = 2000;

export const crawlerRoutes: Routes = (api, { db }, done) => {
  api.get(
    '/announces/sitemap',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The id and last change of every listed offer, by id',
        querystring: z.object({ after: optional(id) }),
        response: { 200: z.array(sitemapItemSchema) },
      },
    },
    async ({ query: { after = 0 } }, reply) => {
      const rows = await db
        .select({ id: announces.id, updatedAt: announces.updatedAt })
        .from(announces)
        .where(and(LISTED, isOfKind('offer'), gt(announces.id, after)))
        .orderBy(announces.id)
        .limit(SITEMAP_PAGE_SIZE);
      const last = rows[SITEMAP_PAGE_SIZE - 1];
      return linkNext(reply, {
        items: rows.map((row) => ({ id: row.id, updated_at: row.updatedAt.toISOString() })),
        next: last && { after: String(last.id) },
      });
    },
  );

  api.get(
    '/announces/:id/preview',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Leads to a post’s page, which has its Open Graph tags',
        params: idParams,
        response: { 301: z.undefined().describe('The page is at `Location`') },
      },
    },
    async ({ params }, reply) =>
      reply.redirect(plantPath(found(await findAnnounce(db, params.id, undefined)).id), 301),
  );

  done();
};
