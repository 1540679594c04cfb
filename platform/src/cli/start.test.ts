import { runBouture, startTestServer, throwawayData } from '../testing/server';

let data;
let server;

beforeAll(async () => {
  data = await throwawayData();
  // No test here causes an event, so nothing is sent to Pusher.
  const env = { PUSHER_APP_ID: '42', PUSHER_KEY: 'key', PUSHER_SECRET: 'secret' };
  server = await startTestServer(data.dataDir, { env });
}, 240_000);

afterAll(async () => {
  await server.stop();
  await data.remove();
});

test('the server prints its address and the demo accounts', () => {
  expect(server.output()).toMatch(/Bouture is running at http:\/\/127\.0\.0\.1:\d+/);
  expect(server.output()).toMatch(/iris@example\.org +Bouture1! +moderator/);
});

test('before any deploy, the page says what to do', async () => {
  const response = await fetch(server.url);
  expect([response.status, await response.text()]).toEqual([503, expect.stringContaining('bouture deploy')]);
});

test('a visitor’s browser may reach hosted Pusher when the site uses it', async () => {
  const { headers } = await fetch(server.url);
  expect(headers.get('content-security-policy')).toMatch(/; connect-src 'self' wss:\/\/ws-mt1\.pusher\.com$/);
});

test.each([
  ['a port that is taken', () => ({ PORT: new URL(server.url).port }), /in use.*PORT/],
  ['a bad setting', () => ({ MODERATION: 'maybe' }), /MODERATION.*review or auto/],
  ['a metrics token that could be guessed', () => ({ METRICS_TOKEN: 'secret' }), /METRICS_TOKEN needs 16/],
  ['a public host without its address', () => ({ HOST: '0.0.0.0' }), /HOST.*PUBLIC_URL/],
  ['a second server on the same database', () => ({}), /database.*DATA_DIR/],
])('%s gets one sentence with the cause and the cure, and a non-zero exit', async (_case, env, sentence) => {
  const { code, output } = await runBouture(['start', '--demo'], {
    DATA_DIR: data.dataDir,
    PORT: '0',
    ...env(),
  });
  expect(code).toBe(1);
  expect(output).toMatch(sentence);
  expect(output).toMatch(/^[^\n]+\.\n$/);
});

test('an unknown app is refused, with the names of the real ones', async () => {
  const { code, output } = await runBouture(['deploy', 'mf-shop'], { DATA_DIR: data.dataDir });
  expect([code, output]).toEqual([1, expect.stringMatching(/no app "mf-shop".*mf-chat/)]);
});
