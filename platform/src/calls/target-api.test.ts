import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runBouture, startTestServer, throwawayData } from '../testing/server';
import { useTestStore } from '../testing/test-store';
import { CONTRACT_ROUTES } from './calls';

const site = useTestStore();

const calling = (call) => (build) => void build.manifest.calls.push(call);
const routesFile = () => join(site.store.root, 'api-routes');
/** What another version of the API leaves in the store when it starts. */
const lastStarted = (routes) => writeFile(routesFile(), JSON.stringify(routes));
const without = (route) => CONTRACT_ROUTES.filter((other) => other !== route);
const bouture = (args, env = {}) => runBouture(args, { DATA_DIR: site.dataDir, ...env });

test.each([
  ['check', { command: 'check' }],
  ['canary', { command: 'deploy', percent: 10 }],
  ['preview', { command: 'deploy-preview', name: 'pr-1' }],
])(
  'a team’s %s is refused for a call that the API lacks, and told the nearest route',
  async (_, operation) => {
    const before = await site.apps();
    const artifacts = [await site.build('mf-chat', calling('GET /user/conversation'))];
    await expect(site.run({ ...operation, artifacts })).rejects.toThrow(
      /mf-chat \w+ calls GET \/user\/conversation \(the nearest route is GET \/user\/conversations\), which the site's API lacks/,
    );
    expect(await site.apps()).toEqual(before);
  },
);

test('a new build of an older SDK is refused for its prefetch', async () => {
  const deploying = site.deploy('mf-chat', ({ manifest }) => {
    delete manifest.calls;
    manifest.routes[0].prefetch = '/wishes?size=4';
  });
  await expect(deploying).rejects.toThrow('calls GET /wishes (');
});

test('an operator cannot roll back to a release whose route is gone, and other teams still deploy', async () => {
  const unrecorded = await site.deploy('mf-chat', ({ manifest }) => delete manifest.calls);
  await site.deploy('mf-chat', 'newer');
  await lastStarted(without('POST /messages'));

  await site.deploy('mf-account', 'another team');
  await site.run({ command: 'rollback', apps: ['mf-chat'] });
  expect((await site.apps())['mf-chat'].version).toBe(unrecorded);
  await expect(site.run({ command: 'rollback', apps: ['mf-chat'] })).rejects.toThrow(
    'calls POST /messages (',
  );
});

test('a shell is refused for its own call', async () => {
  await lastStarted(without('GET /validate-token'));
  await expect(site.deploy('shell', 'newer')).rejects.toThrow('calls GET /validate-token (');
});

test('an operator whose record of the routes is damaged still deploys', async () => {
  await writeFile(routesFile(), '["GET /us');
  const version = await site.deploy('mf-chat', 'newer');
  expect((await site.apps())['mf-chat'].version).toBe(version);
});

test('an upgrade publishes its remotes just before their API starts', async () => {
  await lastStarted(without('POST /messages'));
  const deploy = ['deploy', 'mf-chat', '--from', await site.save(await site.build('mf-chat', 'newer'))];
  expect(await bouture(deploy)).toEqual({
    code: 1,
    output: expect.stringContaining('calls POST /messages ('),
  });
  expect(await bouture([...deploy, '--if-new'])).toMatchObject({ code: 0 });
}, 60_000);

test('a server names the releases whose calls it lacks, starts, and is from then on the target', async () => {
  await lastStarted([...CONTRACT_ROUTES, 'GET /wishes']);
  const live = await site.deploy('mf-chat', calling('GET /wishes'));
  const canary = await site.deploy('mf-account', calling('GET /wishes'), { percent: 10 });
  const token = /bouture_\S+/.exec(await site.run({ command: 'token', app: 'mf-chat' }))[0];
  const data = await throwawayData();
  await cp(data.dataDir, site.dataDir, { recursive: true });
  await data.remove();

  const server = await startTestServer(site.dataDir, { args: ['start', '--demo', '--api-only'] });
  try {
    const lines = server.output().split('\n');
    for (const release of [`mf-chat ${live}, the live release`, `mf-account ${canary}, the candidate`]) {
      const told = lines.filter((line) =>
        line.includes(`${release}, makes calls that this API lacks: GET /wishes`),
      );
      expect(told.map((line) => line.startsWith('{')).sort()).toEqual([false, true]);
    }
    expect(lines.filter((line) => line.startsWith('shell '))).toEqual([]);
    expect(JSON.parse(await readFile(routesFile(), 'utf8'))).toEqual(
      expect.arrayContaining([...without('POST /broadcasting/user-auth'), 'GET /releases/health']),
    );

    // The record may be another server's. While one runs, no upgrade is expected.
    await lastStarted(without('POST /messages'));
    const from = ['mf-chat', '--from', await site.save(await site.build('mf-chat', 'newer'))];
    expect(await bouture(['deploy', ...from, '--if-new'])).toMatchObject({ code: 1 });
    expect(await bouture(['check', ...from, '--to', server.url], { DEPLOY_TOKEN: token })).toMatchObject({
      code: 0,
    });

    const wrong = await site.save(await site.build('mf-chat', calling('POST /wishes')));
    expect(
      await bouture(['check', 'mf-chat', '--from', wrong, '--to', server.url], { DEPLOY_TOKEN: token }),
    ).toEqual({
      code: 1,
      output: expect.stringContaining('calls POST /wishes ('),
    });
  } finally {
    await server.stop();
  }
}, 240_000);
