import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { rawRequest } from '../testing/raw-request';
import { callApi, createMember, postPlant, runBouture, startTestServer } from '../testing/server';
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
  bouture = await startTestServer(dataDir, { args: ['start'], env: { ...env, MODERATION: 'auto' } });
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
  const [ours, theirs] = await Promise.all([nginx, bouture].map(({ url }) => rawRequest(url, path, options)));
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
    const pages = ['/', '/announcements/3/details?q=a.b', '/apiary', '/current', '/lock', '/tokens/mf-chat'];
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
    ...['/favicon.ico', '/index.html', '/releases/mf-chat', `${chat}/gone.js`, `${chat}/deeper/gone.js`],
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
  const page = await readFile(join(dataDir, 'site/current/index.html'), 'utf8');
  const secrets = ['current/ledger.json', 'current/ledger.json.gz', 'tokens/mf-chat', 'lock', 'tmp/'];
  const maps = chat.replace('/releases', 'maps');
  const [map] = await readdir(join(dataDir, 'site', maps));
  secrets.push(`${maps}/${map}`);
  const ways = ['/', '/releases/../', `${chat}/../../../`, `${chat}/..%2f..%2f..%2f`, '/releases/%2e%2e/'];
  const paths = ways.flatMap((way) => secrets.map((secret) => way + secret));
  for (const path of [...paths, `${chat}/${map}`, '/releases/mf-chat/', chat, `${chat}/`]) {
    const { body } = await rawRequest(nginx.url, path);
    expect([path, body.toString().replace(page, 'The page')]).toEqual([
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

describe('a post’s link', () => {
  const IPHONE =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148';
  const MESSENGERS = [
    'WhatsApp/2.24.10.78 A',
    'WhatsApp/2',
    'facebookexternalhit/1.1 (+http://www.facebook.com/externalhit_uatext.php)',
    'Mozilla/5.0 (Macintosh) Version/9.0.1 Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0',
    'TelegramBot (like TwitterBot)',
    'Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)',
    'Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)',
    'LinkedInBot/1.0 (compatible; Mozilla/5.0; Apache-HttpClient +http://www.linkedin.com)',
    'http.rb/5.1.1 (Mastodon/4.2.0; +https://social.example/)',
    'Viber',
  ];
  const IN_APP = [
    '[FBAN/MessengerForiOS;FBAV/460.0]',
    'Instagram 333.0',
    'WhatsApp/2.24',
    'Viber/22.1',
    '[LinkedInApp]/9.29',
    'Twitter for iPhone/10.4',
    'Snapchat/12.9',
    'Telegram-Android/11.1',
    'Slack/4.38',
    'discord/1.0',
  ];
  const READERS = [
    '',
    IPHONE,
    ...IN_APP.map((app) => `${IPHONE} ${app}`),
    'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
    'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)',
  ];
  let owner, post, link;

  async function open(path, agent, headers = {}) {
    const options = { headers: { 'user-agent': agent, ...headers } };
    for (const { url } of [nginx, bouture]) {
      expect((await rawRequest(url, path, options)).headers.vary).toMatch(/\bUser-Agent\b/);
    }
    const { body, ...answer } = await fromBothEdges(path, options);
    return { ...answer, agent, text: String(body) };
  }

  beforeAll(async () => {
    owner = await createMember(bouture);
    // The site accepts it by itself.
    post = await postPlant(bouture, owner, { title: 'Érable', status: 'pending' });
    link = `/announcements/${post.id}/details`;
  });

  test('shows a messenger the title and a JPEG, from both edges', async () => {
    const text = expect.stringContaining('<meta property="og:title" content="Érable">');
    for (const agent of MESSENGERS)
      expect(await open(link, agent)).toMatchObject({ agent, status: 200, text });
    const shared = await open(`${link}/?fbclid=a.b`, MESSENGERS[0], { 'accept-language': 'en' });
    expect(shared.text).toContain('<html lang="en">');
    const { pathname } = new URL(/"og:image" content="([^"]+)"/.exec(shared.text)[1]);
    expect(await rawRequest(nginx.url, pathname)).toMatchObject({
      status: 200,
      headers: { 'content-type': 'image/jpeg', 'cache-control': 'public, max-age=86400, immutable' },
    });
  });

  test('opens the site for a browser, even a messenger’s own, and for a search engine', async () => {
    const home = await rawRequest(nginx.url, '/', { headers: { 'user-agent': MESSENGERS[0] } });
    expect(home.headers.vary).toBe('Accept-Encoding');
    for (const agent of READERS) {
      expect(await open(link, agent, { 'accept-encoding': 'identity' })).toMatchObject({
        agent,
        text: String(home.body),
      });
    }
    expect((await open(link, IPHONE, { 'accept-encoding': 'br' })).headers['content-encoding']).toBe('br');
  });

  test('shows a messenger nothing once the post is gone', async () => {
    await callApi(bouture, owner, `DELETE /announces/${post.id}`);
    expect(await open(link, MESSENGERS[0])).toMatchObject({
      status: 404,
      headers: { 'cache-control': 'no-store' },
    });
  });
});
