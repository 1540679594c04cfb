import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { jest } from '@jest/globals';
import { form } from '../../testing/client';
import { eventually } from '../../testing/eventually';
import { useTestSite } from '../../testing/test-site';
import { SERVICE_REFUSED, SERVICE_UNAVAILABLE } from './problems';

let behave, received, logged;
const service = createServer(async (call, response) => {
  received.push({ method: call.method, url: call.url, headers: call.headers, body: await buffer(call) });
  behave(response, call);
});
await once(service.listen(0, '127.0.0.1'), 'listening');
const address = `http://127.0.0.1:${service.address().port}`;
const gone = createServer();
await once(gone.listen(0, '127.0.0.1'), 'listening');
const site = useTestSite({
  SERVICES: `seeds=${address}/v1/,shed=${address},gone=http://127.0.0.1:${gone.address().port}`,
  LOG_LEVEL: 'info',
});

const JSON_TYPE = { 'content-type': 'application/json' };
const answering = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
const unavailable = { status: 503, body: { code: 'service_unavailable', message: SERVICE_UNAVAILABLE.en } };
const openSockets = () => new Promise((resolve) => service.getConnections((_error, count) => resolve(count)));

/** Unlike `fetch`, it does not tidy the path. */
async function statusOf(path) {
  const [answer] = await once(request(site.guest.url, { path, agent: false }).end(), 'response');
  return answer.resume().statusCode;
}

beforeAll(() => gone.close());
beforeEach(() => {
  [behave, received, logged] = [answering(200, JSON_TYPE, '[]'), [], ''];
  jest.spyOn(process.stderr, 'write').mockImplementation((line) => Boolean((logged += line)));
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => service.close());

test('a member’s call reaches the service as written, with her token and none of her forged headers', async () => {
  const lea = await site.member('Lea');
  const forged = ['x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'forwarded', 'x-user-id', 'cookie'];
  const headers = Object.fromEntries(forged.map((name) => [name, '203.0.113.9']));
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE']) {
    const answer = await lea.send(
      method,
      '/services/seeds/a%20b/c?q=%C3%A9+..%2F&q=2',
      '{ "n" : 1 }',
      headers,
    );
    expect(answer).toMatchObject({ status: 200, body: [] });
    expect(received.at(-1)).toMatchObject({
      method,
      url: '/v1/a%20b/c?q=%C3%A9+..%2F&q=2',
      headers: {
        authorization: `Bearer ${lea.token}`,
        'accept-language': 'en',
        'x-forwarded-for': '127.0.0.1',
      },
    });
    expect(String(received.at(-1).body)).toBe('{ "n" : 1 }');
  }
  expect(JSON.stringify(received.map(({ headers }) => headers))).not.toContain('203.0.113.9');
});

test('a guest reaches the root of a service, and is told of a name that the site lacks', async () => {
  for (const path of ['seeds', 'seeds/', 'shed', 'shed?q=1']) await site.guest.get(`/services/${path}`);
  for (const name of ['seedsx', 'constructor']) {
    const answer = await site.guest.get(`/services/${name}/a`);
    expect(answer).toMatchObject({ status: 404, body: { code: 'unknown_service' } });
  }
  expect(received.map(({ url }) => url)).toEqual(['/v1', '/v1/', '/', '/?q=1']);
});

test('a caller cannot climb out of the address that the operator gave', async () => {
  const climbing = ['..', '../a', 'a/../../b', '%2e%2E/a', '..%2fa', '..\\a', '%252e%252e/a', '..;/a', '..#'];
  for (const path of climbing)
    expect([path, await statusOf(`/api/services/seeds/${path}`)]).toEqual([path, 404]);
  expect(received).toEqual([]);
});

test('a member can send a 5 MB picture, and nothing larger', async () => {
  const send = (megabytes) =>
    site.guest.post('/services/seeds/photos', form({ image: Buffer.alloc(megabytes * 2 ** 20) }));
  expect((await send(5)).status).toBe(200);
  expect(await send(6)).toMatchObject({ status: 413, body: { code: 'body_too_large' } });
  expect(received.map(({ body }) => Math.floor(body.length / 2 ** 20))).toEqual([5]);
});

test.each(['text/html', 'text/javascript', 'image/svg+xml', 'text/plain;a=b,text/html'])(
  'a visitor’s browser neither runs nor keeps a service’s %s, and gets no cookie',
  async (type) => {
    const unwanted = { 'set-cookie': 'a=b', 'clear-site-data': '"*"', 'x-accel-redirect': '/', refresh: '0' };
    behave = answering(
      200,
      { ...unwanted, 'content-type': type, 'cache-control': 'public, max-age=60' },
      'x',
    );
    const { headers } = await site.guest.get('/services/seeds/page');
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
    expect(Object.keys(unwanted).filter((name) => headers.has(name))).toEqual([]);
  },
);

test('a visitor follows a service’s pages and redirects on the site’s own paths', async () => {
  for (const link of [
    '?page=2',
    '/v1/list?page=2',
    `${address}/v1/list?page=2`,
    '/api/services/seeds/list?page=2',
  ]) {
    behave = answering(200, { ...JSON_TYPE, link: `<${link}>; rel="next"` }, '[]');
    expect((await site.guest.get('/services/seeds/list')).next).toBe('/api/services/seeds/list?page=2');
  }
  behave = (response, { url }) => answering(url === '/v1/old' ? 307 : 204, { location: '/v1/new' })(response);
  expect((await fetch(`${site.guest.url}/api/services/seeds/old`)).status).toBe(204);
  expect(received.at(-1).url).toBe('/v1/new');
});

test('a visitor reads a service’s own refusal, or the site’s sentence when it gives none', async () => {
  const own = { code: 'sold_out', message: 'No seeds left.' };
  for (const status of [403, 503]) {
    behave = answering(status, JSON_TYPE, JSON.stringify(own));
    expect(await site.guest.get('/services/seeds/a')).toMatchObject({ status, body: own });
  }
  behave = answering(401, { 'content-type': 'text/html' }, '<h1>No</h1>');
  expect(await site.guest.get('/services/seeds/a', { 'accept-language': 'fr' })).toMatchObject({
    status: 401,
    body: { code: 'service_refused', message: SERVICE_REFUSED.fr },
  });
});

test.each([
  ['hangs up', (response) => response.destroy()],
  ['speaks no HTTP', (response) => response.socket.end('seeds\r\n\r\n')],
  [
    'sends half an answer',
    (response) => response.socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n['),
  ],
  ['sends broken JSON', answering(200, JSON_TYPE, '{"a":')],
  ['sends too much', answering(200, {}, Buffer.alloc(11 * 2 ** 20))],
  ['crashes with a page', answering(500, { 'content-type': 'text/html' }, '<pre>at secret.js</pre>')],
  ['redirects out of its address', answering(302, { location: '/admin' })],
])('a visitor gets the API’s own error from a service that %s', async (_fault, behaviour) => {
  behave = behaviour;
  expect(await site.guest.get('/services/seeds/a')).toMatchObject(unavailable);
});

test('an operator reads which service is down and why, and nothing that the visitor typed', async () => {
  const answer = await site.guest.get('/services/gone/tomato?q=basil', { 'accept-language': 'fr' });
  expect(answer).toMatchObject({ status: 503, body: { message: SERVICE_UNAVAILABLE.fr } });
  expect(logged).toMatch(/ECONNREFUSED.*\/api\/services\/gone failed/);
  expect(logged).not.toMatch(/tomato|basil/);
});

test('visitors of a service that hangs all get an error, while the site and other services go on', async () => {
  behave = (response, { url }) => {
    if (url === '/v1/drip') response.writeHead(200).write('[');
    else if (url === '/well') response.end();
  };
  const calls = Array.from({ length: 256 }, (_, index) =>
    site.guest.get(`/services/seeds/${index % 2 ? 'drip' : 'silent'}`),
  );
  await eventually(() => expect(received).toHaveLength(256));
  expect(await site.guest.get('/services/seeds/one-too-many')).toMatchObject(unavailable);
  expect(received).toHaveLength(256);
  for (const path of ['/health', '/services/shed/well'])
    expect((await site.guest.get(path)).status).toBe(200);

  for (const answer of await Promise.all(calls)) expect(answer).toMatchObject(unavailable);
  await eventually(async () => expect(await openSockets()).toBe(0));
  behave = answering(204);
  expect((await site.guest.get('/services/seeds/a')).status).toBe(204);
});

test('a visitor who leaves frees the service’s connection, and raises no alarm', async () => {
  behave = () => undefined;
  const call = request(`${site.guest.url}/api/services/shed/slow`).on('error', () => undefined);
  call.end();
  await eventually(() => expect(received).toHaveLength(1));
  call.destroy();
  await eventually(async () => expect(await openSockets()).toBe(0));
  expect(logged).not.toContain('failed');
});
