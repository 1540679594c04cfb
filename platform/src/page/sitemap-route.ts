import { createQueue } from '@bouture/api/queue';
import type { FastifyPluginCallback } from 'fastify';
import { guestCall, type GuestCall } from './guest-call';
import type { LiveSite } from './live-site';
import { indexXml, partXml, planParts, readPart, START, type Position } from './sitemap';

const CALL_TIME_LIMIT_MS = 10_000;
/** Planning reads every list to its end. */
const PLAN_KEPT_MS = 60 * 60 * 1000;
const MAX_WAITING = 16;

/** `/sitemap.xml`: the addresses themselves while they fit in one part, and else the index of the parts. */
export function sitemapRoute(liveSite: () => Promise<LiveSite | undefined>): FastifyPluginCallback {
  // However many crawlers ask, one part is in memory, and one of their queries in the database.
  const oneAtATime = createQueue(1, MAX_WAITING);
  let plan: { site: LiveSite; parts: Position[]; until: number } | undefined;

  async function write(
    site: LiveSite,
    part: unknown,
    siteUrl: string,
    call: GuestCall,
  ): Promise<string | undefined> {
    if (plan?.site !== site || plan.until < Date.now()) {
      const { entries, end } = await readPart(site.live, START, call);
      if (!end) return part === undefined || part === '1' ? partXml(entries, siteUrl) : undefined;
      plan = { site, parts: await planParts(site.live, call), until: Date.now() + PLAN_KEPT_MS };
    }
    if (part === undefined) return indexXml(plan.parts, siteUrl);
    const start = plan.parts[Number(part) - 1];
    return start && partXml((await readPart(site.live, start, call)).entries, siteUrl);
  }

  return (server, _options, done) => {
    server.get<{ Querystring: { part?: unknown } }>('/sitemap.xml', async (request, reply) => {
      const call = guestCall(request, CALL_TIME_LIMIT_MS);
      reply.header('cache-control', 'no-store').type('text/plain; charset=utf-8');
      try {
        const site = await liveSite();
        const xml = site && (await oneAtATime(() => write(site, request.query.part, server.siteUrl(), call)));
        if (!xml) return await reply.code(404).send('Not found');
        return await reply
          .header('cache-control', 'no-cache')
          .type('application/xml; charset=utf-8')
          .send(xml);
      } catch (error) {
        request.log.warn({ err: error }, 'The sitemap could not be written');
        return reply.code(503).header('retry-after', 60).send('Try again later');
      }
    });
    done();
  };
}
