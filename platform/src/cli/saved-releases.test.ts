import { appendFile, cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { runOperation } from '../releases/operations';
import { restoreReleases, saveReleases } from '../releases/saved-releases';
import { ReleaseStore } from '../releases/store';
import { runBouture, throwawayData } from '../testing/server';
import { useTestStore } from '../testing/test-store';

const site = useTestStore();
const liveIn = async (store) =>
  (await runOperation(store, { command: 'releases' })).releases
    .filter(({ status }) => status === 'live')
    .map(({ app, version, commit }) => [app, version, commit]);

async function copy(store, change = (saved) => saved) {
  const [saved, lines] = [[], []];
  const print = (line) => lines.push(line);
  for await (const { bytes } of saveReleases(site.store, print)) saved.push(bytes);
  await store.locked(() => restoreReleases(store, change(saved), print));
  return lines;
}

test('a site restored on an empty machine has its teams’ live releases, which its own older builds do not replace', async () => {
  const { dataDir, remove } = await throwawayData();
  try {
    await cp(site.store.root, join(dataDir, 'site'), { recursive: true, verbatimSymlinks: true });
    const [source, target] = [dataDir, join(dataDir, 'restored')].map((folder) => new ReleaseStore(folder));
    const own = { command: 'deploy', artifacts: [await site.build('mf-chat')], ifNew: true };
    await runOperation(source, own);
    const teams = await site.build('mf-chat', 'team');
    await runOperation(source, { command: 'deploy', artifacts: [teams], commit: 'abc123', origin: 'upload' });

    const file = join(dataDir, 'plants.tar.gz');
    expect((await runBouture(['backup', file], { DATA_DIR: dataDir })).code).toBe(0);
    expect(await runBouture(['restore', file], { DATA_DIR: join(dataDir, 'restored') })).toEqual({
      code: 0,
      output: expect.stringContaining(`mf-chat ${teams.manifest.version} is live`),
    });
    await runOperation(target, own);
    expect(await liveIn(target)).toEqual(await liveIn(source));
    const maps = (store) => readdir(store.mapsOf('mf-chat', teams.manifest.version));
    expect(await maps(target)).toEqual(await maps(source));

    const bare = await runBouture(['backup', `${file}.bare`, '--no-releases'], { DATA_DIR: dataDir });
    expect(bare.output).toMatch(/^Saved /);
  } finally {
    await remove();
  }
}, 240_000);

test('a restore leaves alone what a team has deployed since, and replaces the package’s own build', async () => {
  const store = new ReleaseStore(join(site.scratch, 'used'));
  const artifacts = await Promise.all(['shell', 'mf-chat'].map((app) => site.build(app, 'package')));
  await runOperation(store, { command: 'deploy', artifacts, commit: 'package' });
  const since = await site.build('mf-account', 'since');
  await runOperation(store, { command: 'deploy', artifacts: [since] });

  expect(await copy(store)).toContain('mf-account is left as this site has it');
  const expected = (await liveIn(site.store)).map(([app, version]) =>
    app === 'mf-account' ? since.manifest.version : version,
  );
  expect((await liveIn(store)).map(([, version]) => version)).toEqual(expected);
}, 60_000);

test('a damaged release is named, and costs the backup nothing else', async () => {
  const { version, entry } = (await site.build('mf-chat')).manifest;
  await appendFile(join(site.store.folderOf('mf-chat', version), entry), ' ');
  const store = new ReleaseStore(join(site.scratch, 'partial'));
  expect(await copy(store)).toContainEqual(expect.stringMatching(/^mf-chat is left out\. .* altered/));
  expect((await liveIn(store)).map(([app]) => app).sort()).toEqual(['mf-account', 'shell']);
}, 60_000);

test('a release that the site refuses is named, and fails no restore', async () => {
  const store = new ReleaseStore(join(site.scratch, 'no-shell'));
  expect(await copy(store, (saved) => saved.slice(1))).toContainEqual(
    expect.stringMatching(/^mf-chat is not restored\. .*shell/s),
  );
}, 60_000);
