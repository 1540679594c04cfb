import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKOUT, runBouture, tempCheckout } from '../testing/server';

const outside = await realpath(await mkdtemp(join(tmpdir(), 'bouture-teams-')));
const project = join(outside, 'Seed Swap');
const read = (...path) => readFile(join(...path), 'utf8');
const refusal = (sentence) => ({ code: 1, output: expect.stringMatching(sentence) });

beforeAll(async () => {
  await mkdir(join(project, '.git'), { recursive: true });
  await writeFile(join(project, 'README.md'), 'Our own words\n');
  await writeFile(join(outside, 'notes.txt'), 'Our notes');
  expect(await runBouture(['create', '.'], {}, project)).toMatchObject({ code: 0 });
});

afterAll(() => rm(outside, { recursive: true }));

test('a team fills its new repository, which keeps its README and names each SDK file that it holds', async () => {
  expect(await read(project, 'README.md')).toMatch(/^Our own words\n\n# Seed Swap/);
  expect(await read(project, '.github/workflows/deploy.yml')).toContain('name: mf-seed-swap');
  const { name, dependencies, devDependencies } = JSON.parse(await read(project, 'package.json'));
  const ours = Object.entries({ ...dependencies, ...devDependencies }).filter(([key]) =>
    key.includes('bouture'),
  );
  expect(name).toBe('mf-seed-swap');
  expect(ours.map(([, source]) => source).sort()).toEqual(
    (await readdir(join(project, 'sdk'))).map((file) => `file:sdk/${file}`),
  );
});

test.each([
  ['a folder with files', ['create', 'Seed Swap'], /holds .* already/],
  ['a file', ['create', 'notes.txt/seeds'], /notes.txt is a file/],
  ['no name', ['create', ' '], /Name the folder/],
  ["one of the site's apps", ['create', 'chat'], /has an app named mf-chat/],
  ['a folder deep in the checkout', ['create', join(CHECKOUT, 'docs/seeds')], /side by side at its root/],
  ['no project to update', ['update-sdk'], /is no remote's project/],
  ['a file that is no package', ['update-sdk', project, '--from', 'notes.txt'], /holds no SDK/],
  ['a folder that is no Bouture', ['update-sdk', project, '--from', '.'], /holds no Bouture/],
  ['no app, outside any remote', ['rollback'], /Name an app/],
])('a developer who gives %s is told so, and nothing is written', async (_case, args, sentence) => {
  const before = await readdir(outside, { recursive: true });
  expect(await runBouture(args, {}, outside)).toEqual(refusal(sentence));
  expect(await readdir(outside, { recursive: true })).toEqual(before);
});

test('in its project, a team that forgets --to is asked for the site', async () => {
  expect(await runBouture(['promote'], {}, join(project, 'src'))).toEqual(refusal(/add --to/));
  expect(existsSync(join(project, '.data'))).toBe(false);
});

test('a team whose update cannot be installed keeps the SDK that it had', async () => {
  const manifest = JSON.parse(await read(project, 'package.json'));
  const broken = JSON.stringify({ ...manifest, peerDependencies: { lost: 'file:lost.tgz' } });
  await writeFile(join(project, 'package.json'), broken);
  const tarballs = await readdir(join(project, 'sdk'));

  const update = await runBouture(['update-sdk'], { npm_config_offline: 'true' }, project);

  expect(update).toEqual(refusal(/keeps its SDK/));
  expect(await read(project, 'package.json')).toBe(broken);
  expect(await readdir(join(project, 'sdk'))).toEqual(tarballs);
});

test('in a checkout the remote is a workspace, away from the routes that the site has', async () => {
  const { root, remove } = await tempCheckout([], { built: false });
  try {
    expect(await runBouture(['create', 'Events/'], {}, root)).toMatchObject({ code: 0 });
    expect(JSON.parse(await read(root, 'mf-events/package.json')).name).toBe('@bouture/mf-events');
    expect(await read(root, 'mf-events/remote.config.ts')).toContain("'/mf-events'");
    expect(existsSync(join(root, 'mf-events/sdk'))).toBe(false);
    expect(await runBouture(['create', 'events'], {}, root)).toEqual(refusal(/has an app named mf-events/));
  } finally {
    await remove();
  }
});
