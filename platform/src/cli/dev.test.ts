import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { readSettings } from '@bouture/api/settings';
import { startApiProxy } from '../dev/api-proxy';
import { fetchDeployedPage, siteOrigin } from '../dev/deployed-site';
import { rawRequest } from '../testing/raw-request';
import { runBouture, startTestServer, tempCheckout, writeTinyRemote } from '../testing/server';

const pageWith = (registry) =>
  `<script type="application/json" id="registry">${JSON.stringify(registry)}</script>`;

let stops;

beforeEach(() => (stops = []));
afterEach(async () => {
  for (const stop of stops.toReversed()) await stop();
});

async function listen(server, scheme = 'http') {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close());
  return `${scheme}://127.0.0.1:${server.address().port}`;
}

test.each(['plants.example.org', 'localhost:3000', 'ftp://example.org', 'https://me:secret@example.org', ''])(
  'a developer who passes --site %j is shown an address that works',
  (address) => expect(() => siteOrigin(address)).toThrow(/^--site takes .* https:\/\/plants/),
);

test.each([
  ['another site', 200, {}, '<p>Hello</p>', /answered 200, and not with the page of a Bouture site/],
  ['a site with nothing deployed', 503, {}, 'Nothing', /answered 503.* a shell is deployed/],
  ['a standalone frame', 200, {}, pageWith({ apps: { shell: {} }, standalone: {} }), /not with the page/],
  ['a redirect', 301, { location: 'https://example.org/a' }, '', /redirects to https:\/\/example.org:/],
])('a developer whose --site is %s is told so', async (_case, status, headers, body, sentence) => {
  const origin = await listen(
    createServer((_call, response) => response.writeHead(status, headers).end(body)),
  );
  await expect(fetchDeployedPage(origin)).rejects.toThrow(sentence);
});

test('a developer who names the shell, or a site that is down, reads one sentence', async () => {
  const origin = await listen(createServer());
  await stops.pop()();
  for (const [app, sentence] of [
    ['shell', /^--site runs a remote[^\n]+\.\n$/],
    ['mf-chat', /^http\S+ cannot be reached \(.*ECONNREFUSED[^\n]+\.\n$/],
  ]) {
    const result = await runBouture(['dev', app, '--site', origin], { PORT: '0' });
    expect(result).toEqual({ code: 1, output: expect.stringMatching(sentence) });
  }
});

test('a developer reaches an https site only if she trusts its certificate, and only from localhost', async () => {
  const { root, remove } = await tempCheckout([]);
  stops.push(remove);
  await writeTinyRemote(root, ['export default () => null;']);
  const command = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', `${command} -keyout key -out cert`.split(' '), { cwd: root, stdio: 'ignore' });
  const [key, cert] = [await readFile(join(root, 'key')), await readFile(join(root, 'cert'))];
  const received = [];
  const site = createSecureServer({ key, cert }, ({ url, headers }, response) => {
    if (url === '/') return response.end(pageWith({ apps: { shell: {} } }));
    received.push({ url, host: headers.host, cookie: headers.cookie });
    response.writeHead(503, { 'retry-after': 5 }).end('Busy');
  });
  const origin = await listen(site, 'https');

  await expect(fetchDeployedPage(origin)).rejects.toThrow('NODE_EXTRA_CA_CERTS');
  const distrusting = await startApiProxy(readSettings({ PORT: '0' }), origin, async () => undefined);
  stops.push(distrusting.close);
  expect(JSON.parse((await rawRequest(distrusting.url, '/api/user')).body).code).toBe('unavailable');

  const { url, stop } = await startTestServer('', {
    args: ['dev', 'mf-seeds', '--site', origin],
    cwd: root,
    env: { NODE_EXTRA_CA_CERTS: join(root, 'cert') },
  });
  stops.push(stop);
  for (const path of ['/', '/api/user', '/releases/mf-seeds/dev/entry.js', '/__hot'])
    expect((await rawRequest(url, path, { headers: { host: 'example.org' } })).status).toBe(403);
  const upgrade = { host: 'example.org', connection: 'upgrade', upgrade: 'websocket' };
  expect((await rawRequest(url, '/api/push/app/key', { headers: upgrade })).status).toBe(403);
  const answer = await rawRequest(url, '/api/services/shed/a', {
    headers: { host: 'localhost:1', cookie: 'a=b' },
  });
  expect(String(answer.body)).toBe('Busy');
  expect(received).toEqual([{ url: '/api/services/shed/a', host: new URL(origin).host, cookie: undefined }]);
}, 120_000);
