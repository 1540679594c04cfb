import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { BODY_TOO_LARGE, PICTURE_TOO_LARGE, UNAVAILABLE } from '@bouture/api/problems';
import { readSettings } from '@bouture/api/settings';
import { MAX_PHOTOS, MAX_PICTURE_BYTES } from '@bouture/shared/contract';
import { MAX_UPLOAD_BYTES } from '../releases/wire';
import { otherSources, securityHeaders } from '../edge/security-headers';
import { rawRequest } from '../testing/raw-request';
import { freePort, startDns, startNginx } from '../testing/services';

let stops, port, addresses;

beforeEach(async () => {
  stops = [];
  port = await freePort();
  addresses = ['127.0.0.1'];
});

afterEach(async () => {
  for (const stop of stops.toReversed()) await stop();
});

/** Stands in for an API container, and answers with what it received. Returns the way to stop it. */
async function container(address = '127.0.0.1') {
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    response.setHeader('cache-control', 'private, max-age=60');
    response.end(JSON.stringify({ address, url, headers, bytes: (await buffer(request)).length }));
  });
  await once(server.listen(port, address), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve));
  stops.push(stop);
  return stop;
}

async function edge(env = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  const dns = await startDns(() => addresses);
  stops.push(() => rm(dataDir, { recursive: true }), dns.stop);
  const nginx = await startNginx(dataDir, { API_UPSTREAM: `api:${port}`, RESOLVER: dns.address, ...env });
  stops.push(nginx.stop);
  async function call(path = '/api/health', options = {}) {
    const answer = await rawRequest(nginx.url, path, options);
    return { ...answer, body: JSON.parse(answer.body) };
  }
  return { ...nginx, call, dataDir };
}

async function eventually(check) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await setTimeout(100)) {
    if (
      await check().then(
        () => true,
        () => false,
      )
    )
      return;
  }
  await check();
}

const jsonFailure = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' };

test('a visitor’s path reaches the API as written, and the API decides what she keeps', async () => {
  await container();
  const { call } = await edge();
  for (const url of ['/api', '/api/articles?q=%C3%A9+%2F&size=2', '/pictures/public/a%20b.webp?w=320']) {
    expect(await call(url)).toMatchObject({
      headers: { 'cache-control': 'private, max-age=60' },
      body: { url },
    });
  }
});

test.each([
  ['cannot choose her address', {}, '127.0.0.1'],
  ['behind a trusted proxy has the address that it saw', { TRUSTED_PROXY: '127.0.0.1' }, '192.0.2.7'],
  ['behind a list of proxies too', { TRUSTED_PROXY: '10.0.0.0/8, 127.0.0.1,::1' }, '192.0.2.7'],
  ['behind a CDN and a proxy has her own', { TRUSTED_PROXY: '127.0.0.1 192.0.2.0/24' }, '198.51.100.1'],
])('a visitor %s', async (_title, env, address) => {
  await container();
  const headers = { 'x-forwarded-for': '198.51.100.1, 192.0.2.7', 'x-forwarded-host': 'forged.example' };
  const { body } = await (await edge(env)).call('/api/health', { headers });
  expect(body.headers['x-forwarded-for']).toBe(address);
  expect(body.headers).not.toHaveProperty('x-forwarded-host');
});

test('a member’s largest pictures and a team’s largest release get through, and no more', async () => {
  await container();
  const { call } = await edge();
  const formWith = (pictures) => pictures * MAX_PICTURE_BYTES + 256 * 1024;
  for (const [path, bytes, tooMany] of [
    ['/api/announces', formWith(MAX_PHOTOS), formWith(MAX_PHOTOS + 1)],
    ['/api/announces/12?_method=PUT', formWith(MAX_PHOTOS), formWith(MAX_PHOTOS + 1)],
    ['/api/announces/12/reports', formWith(1), formWith(2)],
    ['/api/messages', formWith(1), formWith(2)],
    ['/api/releases', MAX_UPLOAD_BYTES, MAX_UPLOAD_BYTES + 1],
  ]) {
    expect((await call(path, { method: 'POST', body: Buffer.alloc(bytes) })).body.bytes).toBe(bytes);
    expect((await call(path, { method: 'POST', headers: { 'content-length': tooMany } })).status).toBe(413);
  }
});

test.each([
  ['', 'fr'],
  ['en-GB,en;q=0.9,fr;q=0.8', 'en'],
  ['de, fr;q=0.9, en;q=0.8', 'fr'],
  ['de, en;q=0.5', 'en'],
])(
  'a member who accepts "%s" reads nginx’s errors in the API’s own words (%s)',
  async (accepted, language) => {
    const { call } = await edge();
    const post = (path, headers) =>
      call(path, { method: 'POST', headers: { 'accept-language': accepted, ...headers } });
    const oversize = (type) => post('/api/announces', { 'content-type': type, 'content-length': '30000000' });
    const picture = PICTURE_TOO_LARGE[language];
    for (const [answer, problem, errors] of [
      [await oversize('application/json'), BODY_TOO_LARGE],
      [await oversize('multipart/form-data; boundary=x'), PICTURE_TOO_LARGE, { image: [picture] }],
      [await post('/api/messages'), UNAVAILABLE],
      [await post('/pictures/public/a.webp'), UNAVAILABLE],
    ]) {
      expect(answer).toMatchObject({ status: problem.status, headers: jsonFailure });
      expect(answer.body).toEqual({ message: problem[language], code: problem.code, errors });
    }
  },
);

test('an operator starts nginx before the API, then recreates the API elsewhere, and nginx follows', async () => {
  addresses = [];
  const { call } = await edge();
  expect(await call()).toMatchObject({ status: 503, body: { code: 'unavailable' } });
  for (const address of ['127.0.0.2', '127.0.0.3']) {
    const stop = await container(address);
    addresses = [address];
    await eventually(async () => expect((await call()).body.address).toBe(address));
    await stop();
  }
});

const TWO_PROCESSES = [
  ['under one name', () => ({})],
  ['in a list', () => ({ API_UPSTREAM: `127.0.0.2:${port}, 127.0.0.3:${port}` })],
];

test.each(TWO_PROCESSES)(
  'an operator’s two API processes, %s, share the calls, and one takes them all when the other stops',
  async (_case, env) => {
    addresses = ['127.0.0.2', '127.0.0.3'];
    const [stopFirst, stopSecond] = await Promise.all(addresses.map(container));
    const { call } = await edge(env());
    async function whoAnswers() {
      const answered = new Set();
      for (let calls = 0; calls < 40; calls++) {
        answered.add((await call('/api/messages', { method: 'POST', body: '{}' })).body.address);
      }
      return answered;
    }
    expect(await whoAnswers()).toEqual(new Set(addresses));
    await stopFirst();
    expect(await whoAnswers()).toEqual(new Set(['127.0.0.3']));
    await stopSecond();
    expect(await call()).toMatchObject({ status: 503, body: { code: 'unavailable' } });
  },
);

test.each(TWO_PROCESSES)(
  'a member’s POST is never sent twice when one of two processes %s dies on it, but her GET is',
  async (_case, env) => {
    addresses = ['127.0.0.2', '127.0.0.3'];
    const received = [];
    for (const address of addresses) {
      const dying = createServer((request) => received.push(request.method) && request.socket.destroy());
      await once(dying.listen(port, address), 'listening');
      stops.push(() => dying.close());
    }
    for (const options of [{ method: 'POST', body: '{}' }, {}]) {
      const { call } = await edge(env());
      expect(await call('/api/messages', options)).toMatchObject({
        status: 503,
        body: { code: 'unavailable' },
      });
    }
    expect(received).toEqual(['POST', 'GET', 'GET']);
  },
);

test.each([
  [{}, undefined],
  [{ PUSHER_KEY: 'key' }, "connect-src 'self' wss://ws-mt1.pusher.com"],
  [{ PUSHER_KEY: 'key', PUSHER_CLUSTER: 'eu' }, "connect-src 'self' wss://ws-eu.pusher.com"],
  [
    { PUSHER_KEY: 'key', CSP_ORIGINS: 'https://errors.example.org/, https://*.ingest.example:8443' },
    "connect-src 'self' wss://ws-mt1.pusher.com https://errors.example.org https://*.ingest.example:8443",
  ],
])('a visitor’s browser may reach other origins only as far as %j asks', async (env, directive) => {
  const { headers } = await rawRequest((await edge(env)).url, '/');
  const directives = headers['content-security-policy'].split('; ');
  expect(directives.find((one) => one.startsWith('connect-src'))).toBe(directive);
});

test.each([
  ['', ''],
  ['https://{s}.tiles.example.org/{z}/{x}/{y}.png?key=a&b', ' https://*.tiles.example.org'],
  ['http://tiles.example.org:8080/{z}/{x}/{y}', ' http://tiles.example.org:8080'],
])(
  'with MAP_TILES_URL=%j, both edges let a browser load pictures from%j too',
  async (MAP_TILES_URL, origin) => {
    const { headers } = await rawRequest((await edge({ MAP_TILES_URL })).url, '/');
    for (const sent of [headers, securityHeaders([], otherSources(readSettings({ MAP_TILES_URL })))])
      expect(sent['content-security-policy'].split('; ')).toContain(`img-src 'self' blob: data:${origin}`);
  },
);

test.each([
  ['is down', undefined, () => ({})],
  ['fails', (_request, response) => response.writeHead(503).end(), () => ({})],
  ...TWO_PROCESSES.map(([how, env]) => [`hangs, ${how}`, () => undefined, env]),
])(
  'a visitor gets the static page when the API %s, and its calls still reach it',
  async (_case, answerPage, env) => {
    addresses = ['127.0.0.2', '127.0.0.3'];
    for (const address of answerPage ? addresses : []) {
      const server = createServer((request, response) =>
        request.url.startsWith('/api/') ? response.end('{}') : answerPage(request, response),
      );
      await once(server.listen(port, address), 'listening');
      stops.push(() => server.close() && server.closeAllConnections());
    }
    const { url, call, dataDir } = await edge(env());
    await mkdir(join(dataDir, 'site/current'), { recursive: true });
    await writeFile(join(dataDir, 'site/current/index.html'), 'The static page');
    for (const path of ['/', '/announcements/1/details?a=b']) {
      const { status, headers, body } = await rawRequest(url, path);
      expect([status, headers['cache-control'], String(body)]).toEqual([200, 'no-cache', 'The static page']);
    }
    expect((await call()).status).toBe(answerPage ? 200 : 503);
  },
);

test.each(['https://key@errors.example.org/4', 'errors.example.org', 'https://a.example;script-src', '*'])(
  'an operator who gives %s as an origin is told so, and nginx does not start',
  async (CSP_ORIGINS) => {
    await expect(edge({ CSP_ORIGINS })).rejects.toThrow('CSP_ORIGINS has an item that is no origin');
    expect(() => readSettings({ CSP_ORIGINS })).toThrow('CSP_ORIGINS has an item that is no origin');
  },
);

test('the API is given the id that nginx logs, and never one that a client chose', async () => {
  await container();
  const { call, logs } = await edge();
  const id = (await call('/api/health', { headers: { 'x-request-id': 'forged' } })).body.headers[
    'x-request-id'
  ];
  expect(id).toMatch(/^[0-9a-f]{32}$/);
  await eventually(async () => expect(await logs()).toContain(`"request_id":"${id}"`));
});
