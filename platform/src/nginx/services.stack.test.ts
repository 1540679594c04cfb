import { rawRequest } from '../testing/raw-request';
import { callApi, createMember, startSeedsService, startTestServer, throwawayData } from '../testing/server';
import { freePort, startNginx } from '../testing/services';

const WISHES = '/services/seeds/wishes';
let data, api, nginx, service;

beforeAll(async () => {
  data = await throwawayData();
  const PORT = String(await freePort());
  nginx = await startNginx(data.dataDir, { API_UPSTREAM: `127.0.0.1:${PORT}` });
  service = await startSeedsService(nginx.url);
  api = await startTestServer(data.dataDir, {
    args: ['start', '--demo', '--api-only'],
    env: { PORT, TRUST_PROXY: 'true', LOG_LEVEL: 'info', SERVICES: `seeds=${service.url}` },
  });
}, 180_000);

afterAll(async () => {
  for (const running of [api, service, nginx]) await running?.stop();
  await data.remove();
});

async function call(path, options = {}) {
  const answer = await rawRequest(nginx.url, path, options);
  return { ...answer, body: JSON.parse(answer.body) };
}

test('through nginx, each member has her own wishes in the example service, and a guest has none', async () => {
  const [lea, hugo] = [await createMember(api), await createMember(api)];
  await callApi(nginx, lea, `POST ${WISHES}`, { name: 'Borage' });
  await expect(callApi(nginx, lea, `POST ${WISHES}`, { name: ' ' })).rejects.toThrow('422');
  expect(await callApi(nginx, lea, `GET ${WISHES}`)).toEqual(['Borage']);
  expect(await callApi(nginx, hugo, `GET ${WISHES}`)).toEqual([]);
  expect(await call(`/api${WISHES}`, { headers: { 'x-user-id': String(lea.user.id) } })).toMatchObject({
    status: 401,
    headers: { 'cache-control': 'no-store' },
    body: { code: 'unauthenticated' },
  });
});

test('through nginx, a path that climbs and a body that is too large get the API’s errors', async () => {
  expect(await call('/api/services/seeds/a/%2e%2e/wishes')).toMatchObject({ body: { code: 'not_found' } });
  const large = { method: 'POST', body: Buffer.alloc(5.5 * 2 ** 20), headers: { connection: 'keep-alive' } };
  expect(await call(`/api${WISHES}`, large)).toMatchObject({ status: 413, body: { code: 'body_too_large' } });
});

test('through nginx, a visitor is told that a service is down, the site goes on, and no log holds her query', async () => {
  await service.stop();
  expect(await call(`/api${WISHES}?q=borage`, { headers: { 'accept-language': 'en' } })).toMatchObject({
    status: 503,
    body: { code: 'service_unavailable', message: expect.stringContaining('This part of the site') },
  });
  expect((await call('/api/health')).status).toBe(200);
  expect((await nginx.logs()) + api.output()).not.toContain('borage');
});
