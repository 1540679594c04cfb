import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { rawRequest } from '../testing/raw-request';
import { runBouture, startTestServer } from '../testing/server';
import { scratchDatabase, startNginx } from '../testing/services';

const IMMUTABLE = 'public, max-age=31536000, immutable';
const MB = 1024 * 1024;
let dataDir, database, bouture, nginx, shell, chat, files, beforeDeploy;

async function run(...args) {
  const { code, output } = await runBouture(args, { DATA_DIR: dataDir });
  if (code !== 0) throw new Error(output);
}

// One server is both nginx's API and the edge that nginx is compared with.
beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  database = await scratchDatabase();
  // As in Compose, the password is outside the URL.
  const url = new URL(database.url);
  const env = { PGPASSWORD: url.password, DATABASE_URL: Object.assign(url, { password: '' }).href };
  bouture = await startTestServer(dataDir, { args: ['start'], env });
  nginx = await startNginx(dataDir, { API_UPSTREAM: new URL(bouture.url).host });
  beforeDeploy = await rawRequest(nginx.url, '/');
  await run('deploy', 'shell', 'mf-chat');
  await run('token', 'mf-chat');

  const { apps } = JSON.parse(await readFile(join(dataDir, 'site/current/registry.json'), 'utf8'));
  [shell, chat] = ['shell', 'mf-chat'].map((app) => `/releases/${app}/${apps[app].version}`);
  const names = await readdir(join(dataDir, 'site', shell));
  files = names.filter((name) => !/\.(br|gz)$/.test(name)).map((name) => `${shell}/${name}`);
}, 300_000);

afterAll(async () => {
  await nginx?.stop();
  await bouture?.stop();
  await database?.drop();
  await rm(dataDir, { recursive: true });
});

const SECURITY = /^(content-security|cross-origin|permissions|referrer|x-|strict-transport)/;
const OF_THE_CONNECTION =
  /^(connection|keep-alive|date|server|transfer-encoding|content-length|accept-ranges)$/;
const pick = (headers, keep) => Object.fromEntries(Object.entries(headers).filter(([name]) => keep(name)));
const securityOf = ({ headers }) => pick(headers, (name) => SECURITY.test(name));
const hashesIn = (policy) => /script-src 'self' ([^;]*)/.exec(policy)[1];

/** Each edge spells its validators its own way, and nginx may also allow the boot scripts of older shells. */
function comparable({ status, headers, body }) {
  const kept = pick(headers, (name) => !OF_THE_CONNECTION.test(name));
  const policy = kept['content-security-policy'];
  return {
    ...kept,
    status,
    body: body.toString('base64'),
    etag: 'etag' in kept,
    'last-modified': 'last-modified' in kept,
    vary: kept['content-encoding'] && kept.vary?.toLowerCase(),
    'content-security-policy': policy?.replace(/(script-src 'self')( 'sha256-[^']+')+/, '$1 hashes'),
  };
}

/** Returns nginx's answer, once it is shown to be the server's. */
async function fromBothEdges(path, options) {
  const both = () => Promise.all([nginx, bouture].map(({ url }) => rawRequest(url, path, options)));
  let [ours, theirs] = await both();
  // A busy machine can miss the time limit, and then gets the static page.
  for (let tries = 0; tries < 5 && !ours.body.equals(theirs.body); tries++) [ours, theirs] = await both();
  expect({ path, ...comparable(ours) }).toEqual({ path, ...comparable(theirs) });
  return ours;
}

test('an operator who has deployed nothing is told what to do', () => {
  expect(beforeDeploy).toMatchObject({ status: 503, headers: { 'cache-control': 'no-store' } });
  expect(String(beforeDeploy.body)).toContain('bouture deploy');
});

test('a visitor’s browser may run the boot script of the built shell', async () => {
  const [ours, theirs] = await Promise.all([nginx, bouture].map(({ url }) => rawRequest(url, '/')));
  const allowed = hashesIn(ours.headers['content-security-policy']).split(' ');
  expect(allowed).toContain(hashesIn(theirs.headers['content-security-policy']));
});

describe.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip', 'gzip'],
  ['identity', undefined],
])('a visitor who accepts %s', (accepted, encoding) => {
  const options = { headers: { 'accept-encoding': accepted } };

  test('gets the same release files from both edges, to keep for good', async () => {
    expect(files.length).toBeGreaterThan(5);
    for (const path of files) {
      const { status, headers } = await fromBothEdges(path, options);
      expect([status, headers['cache-control']]).toEqual([200, IMMUTABLE]);
      if (/\.(js|css|svg)$/.test(path)) expect(headers['content-encoding']).toBe(encoding);
    }
  });

  test('gets the same pages and registry from both edges, and checks them cheaply each time', async () => {
    const pages = ['/chats', '/conversations?q=a.b'];
    const standalone = ['', '/', '/conversations?id=1', '/a.b'].map((rest) => `${chat}/standalone${rest}`);
    const unstored = ['/releases/mf-chat/pr-12/standalone/', '/releases/Mf-chta/0.0/standalone'];
    const others = ['/releases', '/releases/', '/releases/?a=b.c', '/registry.json', '/previews.json'];
    for (const path of [...pages, ...standalone, ...unstored, ...others]) {
      const { status, headers } = await fromBothEdges(path, options);
      expect([status, headers['cache-control'], headers['content-encoding']]).toEqual([
        200,
        'no-cache',
        encoding,
      ]);
      const again = await rawRequest(nginx.url, path, {
        headers: { ...options.headers, 'if-none-match': headers.etag },
      });
      expect([again.status, again.headers['cache-control']]).toEqual([304, 'no-cache']);
    }
  });
});

test('a visitor who asks for a missing file gets a real 404 from both edges, and does not keep it', async () => {
  const missing = [
    ...['/icon.png', '/index.html', '/releases/mf-chat', `${chat}/gone.js`, `${chat}/deeper/gone.js`],
    ...['/releases/mf-chat/0000/entry.js', `${chat}/standalones`],
    ...['/ledger.json', '/current/ledger.json', '/states/1/ledger.json', '/standalone.html'],
  ];
  for (const path of missing) {
    const { status, headers } = await fromBothEdges(path);
    expect([path, status, headers['cache-control']]).toEqual([path, 404, 'no-store']);
  }
  expect((await fromBothEdges('/profile', { method: 'POST' })).status).toBe(404);
});

test('a real site tells its frame of no persona, even on a loopback address', async () => {
  expect(await (await fetch(`${nginx.url}/api/personas`)).json()).toEqual({});
});

test('a visitor can read no private file of the store, nor list a folder', async () => {
  const secrets = ['current/ledger.json', 'current/ledger.json.gz', 'tokens/mf-chat', 'lock', 'tmp/'];
  const maps = chat.replace('/releases', 'maps');
  const [map] = await readdir(join(dataDir, 'site', maps));
  secrets.push(`${maps}/${map}`);
  const ways = ['/', '/releases/../', `${chat}/../../../`, `${chat}/..%2f..%2f..%2f`, '/releases/%2e%2e/'];
  const paths = ways.flatMap((way) => secrets.map((secret) => way + secret));
  for (const path of [...paths, `${chat}/${map}`, '/releases/mf-chat/', chat, `${chat}/`]) {
    const { body } = await rawRequest(nginx.url, path);
    expect([path, body.toString().replace(/^<!doctype html>.*id="root".*/s, 'The page')]).toEqual([
      path,
      expect.stringMatching(/^(The page|Not found)$/),
    ]);
  }
});

test('a visitor gets the security headers once on every answer, and keeps no failure', async () => {
  const expected = securityOf(await rawRequest(nginx.url, '/'));
  for (const [status, path, options] of [
    [200, '/api/health'],
    [404, '/api/nothing'],
    [404, '/pictures/public/nothing.webp'],
    [400, '/%'],
    [412, files[0], { headers: { 'if-match': '"another"' } }],
    [413, '/api/contact', { method: 'POST', headers: { 'content-length': String(7 * MB) } }],
  ]) {
    const answer = await rawRequest(nginx.url, path, options);
    expect([answer.status, answer.headers['cache-control'], securityOf(answer)]).toEqual([
      status,
      'no-store',
      expected,
    ]);
  }
});

test('a visitor who asks for a part that a file lacks gets the whole file, not a failure to keep', async () => {
  const { status } = await rawRequest(nginx.url, files[0], { headers: { range: 'bytes=99999999-' } });
  expect(status).toBe(200);
});

test('a visitor gets the API’s JSON compressed', async () => {
  const { headers, body } = await rawRequest(nginx.url, '/api/openapi.json', {
    headers: { 'accept-encoding': 'gzip, br' },
  });
  expect(headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
  expect(gunzipSync(body).equals((await rawRequest(bouture.url, '/api/openapi.json')).body)).toBe(true);
});

test('a member’s browser opens the live connection', async () => {
  const { key, wsPath } = await (await fetch(`${nginx.url}/api/realtime`)).json();
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  const [, socket, head] = await once(
    request(`${nginx.url}${wsPath}/app/${key}`, { headers }).end(),
    'upgrade',
  );
  const [frame] = head.length > 0 ? [head] : await once(socket, 'data');
  socket.destroy();
  expect(String(frame)).toContain('pusher:connection_established');
});

test('a crawler gets the same robots.txt, sitemap and icons from both edges', async () => {
  for (const path of ['/robots.txt', '/sitemap.xml', '/favicon.ico', '/apple-touch-icon.png']) {
    const [ours, theirs] = await Promise.all([nginx, bouture].map(({ url }) => rawRequest(url, path)));
    expect([path, ours.status, ours.body]).toEqual([path, 200, theirs.body]);
  }
});

test('an unknown path gets the site’s own page with a 404 from both edges, and nobody keeps it', async () => {
  for (const path of ['/apiary', '/current', '/lock', '/tokens/mf-chat', '/a//b?c=d.e']) {
    const { status, headers, body } = await fromBothEdges(path);
    expect([path, status, headers['cache-control']]).toEqual([path, 404, 'no-store']);
    expect(String(body)).toContain('Page introuvable');
  }
});
