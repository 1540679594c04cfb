import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { createMember, postPlant, startTestServer, throwawayData } from '../testing/server';
import { useTestStore } from '../testing/test-store';

const site = useTestStore();
const METRICS_TOKEN = 'a-token-for-prometheus';
let data;

const scrape = ({ url }, token) =>
  fetch(`${url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });

beforeAll(async () => {
  data = await throwawayData();
}, 240_000);
afterAll(() => data.remove());

test('Prometheus reads requests, queues and releases with its token, and nobody else does', async () => {
  await cp(site.store.root, join(data.dataDir, 'site'), { recursive: true, verbatimSymlinks: true });
  const server = await startTestServer(data.dataDir, { env: { METRICS_TOKEN } });
  try {
    const member = await createMember(server);
    await postPlant(server, member, { title: 'Pilea' });
    for (const id of [999_998, 999_999]) await fetch(`${server.url}/api/announces/${id}?q=Secr`);
    for (const token of ['', member.token, `${METRICS_TOKEN}x`])
      expect((await scrape(server, token)).status).toBe(401);

    await scrape(server, METRICS_TOKEN);
    const answer = await scrape(server, METRICS_TOKEN);
    expect(answer.headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
    const text = await answer.text();
    const release = `app="mf-chat",version="${(await site.apps())['mf-chat'].version}"`;
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'bouture_request_seconds_count{method="GET",route="/api/announces/:id",status="404"} 2',
        'bouture_conversions_total 1',
        'bouture_conversions{state="waiting"} 0',
        'bouture_sockets 0',
        expect.stringMatching(/^bouture_mails_queued\{state="new"\} \d+$/),
        `bouture_release_info{${release},status="live"} 1`,
        `bouture_release_faults_total{${release},kind="load"} 0`,
      ]),
    );
    expect(text).not.toMatch(/Secr|announces\/9/);
  } finally {
    await server.stop();
  }
}, 120_000);

test('a site without the setting has no metrics', async () => {
  const server = await startTestServer(data.dataDir);
  const { status } = await scrape(server, METRICS_TOKEN).finally(() => server.stop());
  expect(status).toBe(404);
}, 120_000);
