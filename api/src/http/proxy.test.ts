import { jest } from '@jest/globals';
import { eventually } from '../testing/eventually';
import { useTestSite } from '../testing/test-site';

let lines = [];
const stderr = jest
  .spyOn(process.stderr, 'write')
  .mockImplementation((text) => lines.push(JSON.parse(text)) > 0);
const site = useTestSite({ PUBLIC_URL: 'https://plants.example.org', TRUST_PROXY: 'true' });

async function browse(addressOf, agentOf = (call) => `Mozilla/5.0 (${call % 3})`) {
  lines = [];
  for (let call = 0; call < 120; call++)
    await site.guest.get('/realtime', { 'x-forwarded-for': addressOf(call), 'user-agent': agentOf(call) });
  return lines.filter(({ level }) => level === 'error').map(({ msg }) => msg);
}

afterAll(() => stderr.mockRestore());

test('an operator is told once when all visitors have a proxy’s address, and not otherwise', async () => {
  expect(await browse(() => '93.184.216.34')).toEqual([]);
  expect(await browse((call) => `10.0.0.${call % 2}`)).toEqual([]);
  expect(
    await browse(
      () => '10.0.0.9',
      () => 'Mozilla/5.0 (alone)',
    ),
  ).toEqual([]);
  expect(
    await browse(
      () => '10.0.0.8',
      (call) => `probe/${call}`,
    ),
  ).toEqual([]);
  expect(await browse(() => '172.18.0.1')).toEqual([expect.stringMatching(/172\.18\.0\.1.*TRUSTED_PROXY/)]);
});

test.each([
  ['9f2c'.repeat(8), '9f2c'.repeat(8)],
  ['lea@example.org', expect.stringMatching(/^[\da-f-]{36}$/)],
])('a call that the proxy names %s is logged under a safe id', async (given, logged) => {
  lines = [];
  await site.guest.get('/health', { 'x-request-id': given });
  await eventually(() =>
    expect(lines.find(({ route }) => route === '/api/health').request_id).toEqual(logged),
  );
});
