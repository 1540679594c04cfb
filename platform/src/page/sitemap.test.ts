import Fastify from 'fastify';
import { guestCall } from './guest-call';
import { PART_SIZE } from './sitemap';
import { sitemapRoute } from './sitemap-route';

const SITE_URL = 'https://plants.example.org';
const PAGE = 2000;

const routes = [
  { path: '/', document: {} },
  { path: '/login', document: { noindex: true } },
  { path: '/undeclared' },
  { path: '/posts/:id', document: { sitemap: '/posts' } },
  { path: '/seeds/:name', document: { sitemap: '/services/seeds' } },
];

/** A site with that many posts, and a team's own list. */
function siteOf(posts, { postsStatus = 200, seedsStatus = 200 } = {}) {
  const server = Fastify().decorate('siteUrl', () => SITE_URL);
  server.get('/api/posts', ({ query }, reply) => {
    const after = Number(query.after ?? 0);
    if (after + PAGE < posts) reply.header('link', `</api/posts?after=${after + PAGE}>; rel="next"`);
    const length = Math.min(PAGE, posts - after);
    return reply.code(postsStatus).send(Array.from({ length }, (_, index) => ({ id: after + index + 1 })));
  });
  server.get('/api/services/seeds', (_request, reply) =>
    reply.code(seedsStatus).send([{ name: 'a&b', updated_at: '2027-01-02T03:04:05.000Z' }]),
  );
  const site = { live: { app: { routes } } };
  server.register(sitemapRoute(async () => site));
  return async (path) => {
    const { statusCode: status, body } = await server.inject(path);
    const paths = [...body.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url.replace(SITE_URL, ''));
    return { status, body, paths };
  };
}

test('a small site’s sitemap has its public pages and items, in one file', async () => {
  const { body, paths } = await siteOf(2)('/sitemap.xml');
  expect(paths).toEqual(['/', '/posts/1', '/posts/2', '/seeds/a%26b']);
  expect(body).toMatch(/<urlset .*<lastmod>2027-01-02T03:04:05.000Z<\/lastmod>/s);
});

test('a large site’s sitemap is an index, whose parts name every item once', async () => {
  const posts = 2.5 * PART_SIZE;
  const get = siteOf(posts);
  const index = await get('/sitemap.xml');
  expect(index.body).toContain('<sitemapindex ');
  const parts = await Promise.all(index.paths.map(async (path) => (await get(path)).paths));
  expect(parts.map((part) => part.length)).toEqual([PART_SIZE + 1, PART_SIZE, PART_SIZE / 2 + 1]);
  expect(new Set(parts.flat()).size).toBe(posts + 2);
  for (const part of ['0', '4', 'x', '1&part=2'])
    expect((await get(`/sitemap.xml?part=${part}`)).status).toBe(404);
});

test('a team’s outage leaves its items out, but the API’s gives no sitemap at all', async () => {
  expect((await siteOf(1, { seedsStatus: 503 })('/sitemap.xml')).paths).toEqual(['/', '/posts/1']);
  expect((await siteOf(1, { postsStatus: 503 })('/sitemap.xml')).status).toBe(503);
});

test('a call for a page holds nothing of the visitor’s session, stays in the API, and has a time limit', async () => {
  const server = Fastify();
  server.get('/api/who', ({ headers, ip }) => ({ ip, authorization: headers.authorization ?? null }));
  server.get('/api/slow', () => new Promise(() => undefined));
  server.get('/outside', () => ({}));
  const visitor = { server, id: '1', ip: '192.0.2.7', headers: { authorization: 'Bearer secret' } };
  const call = guestCall(visitor, 30_000);
  expect((await call('/who')).body).toEqual({ ip: '192.0.2.7', authorization: null });
  expect((await call('/%2e%2e/outside')).status).toBe(404);
  expect(await guestCall(visitor, 10)('/slow')).toBeUndefined();
});
