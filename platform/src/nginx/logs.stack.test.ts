import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { get } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CHECKOUT } from '../testing/processes';
import { freePort, startDns, startNginx } from '../testing/services';
import { findProgram } from '../testing/services/programs';

const VISITOR = '127.0.0.77';
/** One of its bytes is no character in UTF-8. */
const REFERER = 'https://plants.example.org/auth/reset-password?from=\xff&token=secret';
const CHAT_PICTURE = '/pictures/chat/abc/123/secret.webp';
const API_PATHS = [
  CHAT_PICTURE,
  '/pictures/public/abc.webp?expires=123&signature=secret',
  '/api/moderation/members?q=secret@example.org',
];

let folder, port, stops;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'bouture-'));
  port = await freePort();
  stops = [() => rm(folder, { recursive: true })];
});

afterEach(async () => {
  for (const stop of stops.toReversed()) await stop();
});

async function upstream(answer) {
  const server = createServer(answer);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  stops.push(() => server.close());
}

async function edge(env = {}) {
  const nginx = await startNginx(folder, { API_UPSTREAM: `127.0.0.1:${port}`, LANG: 'C.UTF-8', ...env });
  stops.push(nginx.stop);
  return nginx;
}

/** Sends the request byte for byte, and gives the answer's status. */
async function visit({ url }, target, header = 'Accept: */*') {
  const socket = connect({ host: '127.0.0.1', port: new URL(url).port, localAddress: VISITOR });
  socket.write(`GET ${target} HTTP/1.1\r\nHost: a\r\nReferer: ${REFERER}\r\n${header}\r\n\r\n`, 'latin1');
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return Number(String(answer).split(' ')[1]);
}

/** A line is written after its answer. */
async function logsWith(read, text, times) {
  for (let tries = 0; tries < 200 && (await read()).split(text).length <= times; tries++)
    await setTimeout(50);
  const logs = await read();
  expect(logs.split(text)).toHaveLength(times + 1);
  expect(logs).not.toContain('secret');
  expect(logs).not.toContain(VISITOR);
  return logs;
}

test.each([
  ['is down', () => undefined, 'connect() failed (111: Connection refused) while connecting to upstream'],
  [
    'dies on each call',
    () => upstream(({ socket }) => socket.destroy()),
    'upstream prematurely closed connection while reading response header from upstream',
  ],
  [
    'answers nonsense',
    () => upstream((_request, response) => response.setHeader('long', 'a'.repeat(9000)).end()),
    'upstream sent too big header while reading response header from upstream',
  ],
])(
  'an operator whose API %s reads why and where, and nothing of the visitor',
  async (_case, start, cause) => {
    await start();
    const nginx = await edge();
    for (const path of API_PATHS) expect(await visit(nginx, path)).toBe(503);
    await logsWith(nginx.logs, `${cause}, upstream: 127.0.0.1:${port}\n`, API_PATHS.length);
    await logsWith(nginx.logs, '"upstream_status":"502"', API_PATHS.length);
  },
);

test('an operator whose API has no address reads so, and nothing of the visitor', async () => {
  const dns = await startDns(() => []);
  stops.push(dns.stop);
  const nginx = await edge({ API_UPSTREAM: `api:${port}`, RESOLVER: dns.address });
  for (const path of API_PATHS) expect(await visit(nginx, path)).toBe(503);
  await logsWith(nginx.logs, 'api could not be resolved', API_PATHS.length);
});

test('a request that nginx refuses leaves nothing of the visitor in the logs', async () => {
  const nginx = await edge();
  expect([
    await visit(nginx, CHAT_PICTURE, 'Content-Length: 99000000'),
    await visit(nginx, CHAT_PICTURE, `Long: ${'a'.repeat(9000)}`),
    await visit(nginx, '/auth/reset-password?token= secret'),
    await visit(nginx, `/releases/a/b/${'c'.repeat(300)}?token=secret`),
  ]).toEqual([413, 400, 400, 503]);
  await logsWith(nginx.logs, '"status"', 4);
  await logsWith(nginx.logs, 'client intended to send too large body', 1);
});

test('a member’s mailed token and picture signature stay out of the access log, however they are written', async () => {
  await upstream((_request, response) => response.end());
  const nginx = await edge();
  const logged = {
    '/auth/reset-password?token=secret': '/auth/reset-password',
    '/auth/verify-email%3Ftoken=secret': '/auth/verify-email',
    [CHAT_PICTURE]: '/pictures/chat/abc',
    [`/${CHAT_PICTURE}`]: '//pictures/chat/abc',
    '/pictures/%63hat/abc/123/secret.webp': '/pictures/',
    '/pictures/public/abc.webp?expires=123&signature=secret': '/pictures/public/abc.webp',
  };
  for (const path of Object.keys(logged)) await visit(nginx, path);
  const lines = (await logsWith(nginx.logs, '"status"', 6)).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).path).sort()).toEqual(Object.values(logged).sort());
});

/** Runs the proxy of docs/operations.md as a site of a system's nginx, which has the usual logs. */
async function documentedProxy() {
  const tlsPort = await freePort();
  const [, site] = /```nginx\n(.*?)```/s.exec(await readFile(join(CHECKOUT, 'docs/operations.md'), 'utf8'));
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=a -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'scgi', 'uwsgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const local = site
    .replace('listen 443', `listen 127.0.0.1:${tlsPort}`)
    .replace(':8080', `:${port}`)
    .replaceAll(/\/etc\/ssl\/plants|\/var\/log\/nginx/g, folder);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log error.log; events {}
    http { access_log access.log; ${temporary.join(' ')} ${local} }`,
  );
  await chmod(folder, 0o711);
  const program = findProgram('nginx', 'nginx', ['/usr/sbin']);
  const child = spawn(program, ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], { stdio: 'inherit' });
  const closed = once(child, 'close');
  stops.push(() => child.kill() && closed);
  while (!existsSync(join(folder, 'nginx.pid')) && child.exitCode === null) await setTimeout(20);

  const ca = await readFile(join(folder, 'fullchain.pem'));
  const read = (name) => readFile(join(folder, `${name}.log`), 'utf8').catch(() => '');
  return {
    logs: async () => (await Promise.all(['access', 'error', 'bouture'].map(read))).join(''),
    async visit(path) {
      const options = {
        ca,
        servername: 'a',
        localAddress: VISITOR,
        agent: false,
        headers: { referer: REFERER },
      };
      const [answer] = await once(get(`https://127.0.0.1:${tlsPort}${path}`, options), 'response');
      return answer.resume().statusCode;
    },
  };
}

test('an operator with the documented front proxy sees that the site is down, and no mailed token', async () => {
  const proxy = await documentedProxy();
  expect(await proxy.visit('/auth/reset-password?token=secret')).toBe(502);
  await upstream((_request, response) => response.end());
  expect(await proxy.visit('/auth/reset-password?token=secret')).toBe(200);
  expect(await logsWith(proxy.logs, 'upstream=', 2)).toContain('502 upstream=502 connect=-');
});
