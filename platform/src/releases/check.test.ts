import { randomBytes } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { useTestStore } from '../testing/test-store';
import { readArtifact } from './artifact';

const site = useTestStore();
const RUNTIME = '@bouture/shared/runtime';

async function expectRefusal(act, cause) {
  const snapshot = async () => [
    await site.store.currentState(),
    await readdir(site.store.releasesFolder, { recursive: true }),
  ];
  const before = await snapshot();
  await expect(act()).rejects.toThrow(cause);
  expect(await snapshot()).toEqual(before);
}

const needingHook = ({ manifest }) => manifest.requires[RUNTIME].imports.push('useWeather');
const givingHook = ({ manifest }) => manifest.provides[RUNTIME].exports.push('useWeather');
const routing =
  (path) =>
  ({ manifest }) =>
    (manifest.routes[0].path = path);
const adding =
  (name, bytes) =>
  ({ manifest, files }) => {
    files.set(name, Buffer.from(randomBytes(bytes).toString('base64')));
    manifest.modules[manifest.routes[0].page].push(name);
  };

test.each([
  [
    'a message whose argument was translated',
    ({ manifest: { messages, icuMessages } }) => {
      for (const ids of Object.values(messages)) ids.push('hello');
      [icuMessages.fr.hello, icuMessages.en.hello] = ['Bonjour {nom}', 'Hello {name}'];
    },
    'has {nom} in fr.json, but {name} in en.json',
  ],
  [
    'a React that the shell lacks',
    ({ manifest }) => (manifest.requires.react.range = '^20.0.0'),
    /needs react \^20\.0\.0, but shell \w+ has 19\./,
  ],
  [
    'a module that the shell does not share',
    ({ manifest }) => (manifest.requires.vue = { range: '*', imports: [] }),
    /needs vue, which shell \w+ does not share/,
  ],
  [
    'an import that the shell lacks',
    needingHook,
    /imports useWeather from @bouture\/shared\/runtime, which shell \w+ lacks/,
  ],
  ["another remote's route", routing('/profile'), 'claims the route /profile, but mf-account owns /profile'],
  ['a route that covers one', routing('/auth/:page'), 'mf-account owns /auth/login'],
  ['a reserved route', routing('/api/chat'), '/api/chat, which is reserved'],
  [
    'a message in one language only',
    ({ manifest }) => manifest.messages.fr.push('only.french'),
    'lacks the message "only.french" in en.json',
  ],
  [
    'a page over its budget',
    adding('heavy.js', 40_000),
    /size budget: the first load of \S+ weighs \d+ KB, and may weigh 45 KB/,
  ],
  ['a build over its budget', adding('huge.js', 4_000_000), /size budget: the build weighs/],
])('a remote with %s is refused, by check and by deploy alike', async (_case, edit, cause) => {
  const artifacts = [await site.build('mf-chat', edit)];
  await expectRefusal(() => site.run({ command: 'check', artifacts }), cause);
  await expectRefusal(() => site.run({ command: 'deploy', artifacts }), cause);
  await expectRefusal(() => site.run({ command: 'deploy', artifacts, percent: 0 }), cause);
});

test('check passes a good build, and publishes nothing', async () => {
  const before = await site.apps();
  expect(await site.run({ command: 'check', artifacts: [await site.build('mf-chat', 'two')] })).toMatch(
    /passes/,
  );
  expect(await site.apps()).toEqual(before);
});

describe('a slot', () => {
  const filling =
    (name) =>
    ({ manifest }) =>
      (manifest.slots[name] = manifest.routes[0].page);
  const showing =
    (name) =>
    ({ manifest }) =>
      (manifest.routes[0].slots = [name]);

  test('takes a second filler', async () => {
    await site.deploy('mf-account', filling('header.unread'));
    expect(Object.values(await site.apps()).filter(({ slots }) => slots['header.unread'])).toHaveLength(2);
  });

  test.each(['check', 'deploy'])(
    'that no live page shows is refused by %s, which lists the names',
    async (command) => {
      const artifacts = [await site.build('mf-chat', filling('profile.section'))];
      await expectRefusal(
        () => site.run({ command, artifacts }),
        /slot "profile.section", which no live page .* header.unread, member.posts, profile.posts, profile.sections\./,
      );
    },
  );

  test("of the site's own pages is accepted before their remote is deployed, but not under one that lacks it", async () => {
    await site.deploy('mf-chat', filling('home.sections'));
    await site.deploy('mf-account', ({ manifest }) => manifest.routes.forEach((route) => delete route.slots));
    await expectRefusal(() => site.deploy('mf-chat', filling('profile.sections')), 'no live page');
  });

  test('that its page stops showing holds up neither team', async () => {
    const artifacts = [
      await site.build('mf-chat', filling('seeds.top')),
      await site.build('mf-account', showing('seeds.top')),
    ];
    await site.run({ command: 'deploy', artifacts });
    await site.deploy('mf-account', 'two');
    await site.deploy('mf-chat', (build) => {
      filling('seeds.top')(build);
      build.files.set('note.txt', Buffer.from('two'));
    });
    await site.deploy('mf-chat', 'three');
    await site.run({ command: 'rollback', apps: ['mf-chat'] });
    expect((await site.apps())['mf-chat'].slots).toHaveProperty(['seeds.top']);
  });
});

describe("a remote that was built to borrow the shell's federation runtime", () => {
  const BORROWED = '@module-federation/runtime-core';
  const borrowing = ({ manifest }) => (manifest.requires[BORROWED] = { range: '^2.9.7', imports: [] });
  const lending = ({ manifest }) => (manifest.provides[BORROWED] = { version: '2.9.7' });
  const CURE = /runtime-core, which shell \w+ does not share: build mf-chat again/;

  test('is refused by check and by deploy, and its team is told to build it again', async () => {
    const artifacts = [await site.build('mf-chat', borrowing)];
    await expectRefusal(() => site.run({ command: 'check', artifacts }), CURE);
    await expectRefusal(() => site.run({ command: 'deploy', artifacts }), CURE);
  });

  test('keeps its shell until it is built again, and cannot be rolled back to afterwards', async () => {
    await site.deploy('shell', lending);
    await site.deploy('mf-chat', borrowing);
    await expectRefusal(() => site.deploy('shell', 'two'), CURE);

    await site.deploy('mf-chat', 'two');
    await site.deploy('shell', 'two');
    await expectRefusal(() => site.run({ command: 'rollback', apps: ['mf-chat'] }), CURE);
  });
});

test('a shell that would break a live remote is refused', () =>
  expectRefusal(
    () => site.deploy('shell', ({ manifest }) => (manifest.provides.react.version = '20.0.0')),
    /shell \w+ would break mf-chat \w+: it needs react \^19/,
  ));

test.each([
  ['live remote', undefined],
  ['candidate', 10],
])('the shell does not roll back from under a %s that needs it', async (_case, percent) => {
  await site.deploy('shell', givingHook);
  await site.deploy('mf-chat', needingHook, { percent });
  await expectRefusal(
    () => site.run({ command: 'rollback', apps: ['shell'] }),
    /would break mf-chat \w+: it imports useWeather/,
  );
  await site.run({ command: 'rollback', apps: ['mf-chat'] });
  expect(await site.run({ command: 'rollback', apps: ['shell'] })).toMatch(/live again/);
});

test('a route moves from one remote to another when both are deployed as one set, and a set lands whole or not at all', async () => {
  const taker = await site.build('mf-chat', routing('/profile'));
  await expectRefusal(
    async () => site.run({ command: 'deploy', artifacts: [await site.build('mf-account', 'two'), taker] }),
    '/profile',
  );
  const giver = await site.build(
    'mf-account',
    ({ manifest }) => (manifest.routes = manifest.routes.filter(({ path }) => path !== '/profile')),
  );
  await site.run({ command: 'deploy', artifacts: [taker, giver] });
  await expectRefusal(() => site.run({ command: 'rollback', apps: ['mf-account'] }), 'mf-chat owns /profile');
});

test.each([
  ['missing', (file) => rm(file)],
  ['altered', (file) => writeFile(file, 'alert(1)')],
])('a build with a file that is %s is refused, and so is a rollback to one', async (fault, damage) => {
  const { version, entry } = (await site.apps())['mf-chat'];
  const cause = new RegExp(`${entry} of mf-chat \\w+ (is|was) ${fault}`);
  const folder = await site.save(await site.build('mf-chat', 'two'));
  await damage(join(folder, entry));
  await expect(readArtifact(folder)).rejects.toThrow(cause);

  await site.deploy('mf-chat', 'two');
  await damage(join(site.store.folderOf('mf-chat', version), entry));
  await expectRefusal(() => site.run({ command: 'rollback', apps: ['mf-chat'] }), cause);
});

test('a manifest that was edited after the build is refused', async () => {
  const build = await site.build('mf-chat');
  build.manifest.requires = {};
  await expect(readArtifact(await site.save(build))).rejects.toThrow(/release\.json .* was altered/);
});

test("one team's damaged release does not hold up another team", async () => {
  const { version, entry } = (await site.apps())['mf-account'];
  for (const name of [entry, 'release.json'])
    await rm(join(site.store.folderOf('mf-account', version), name));
  expect(await site.deploy('mf-chat', 'two')).toBe((await site.apps())['mf-chat'].version);
});

test('a remote cannot come before the shell', async () => {
  await rm(site.store.root, { recursive: true });
  await expect(site.deploy('mf-chat')).rejects.toThrow('deploy the shell first');
});

test('a shell that drops a design token of a live remote is refused', () => {
  const dropping = ({ manifest }) => {
    const tokens = manifest.provides['@bouture/shared/ui/global.css'];
    tokens.exports = tokens.exports.filter((name) => name !== '--color-leaf');
  };
  return expectRefusal(
    () => site.deploy('shell', dropping),
    /would break mf-chat \w+: it imports --color-leaf/,
  );
});

test('apps that moved to a new library as one set roll back as one set', async () => {
  const before = await site.apps();
  const apps = Object.keys(before);
  const upgrading = ({ manifest: { provides, requires } }) => {
    if (provides.react) provides.react.version = '20.0.0';
    else requires.react.range = '^20.0.0';
  };
  await site.run({
    command: 'deploy',
    artifacts: await Promise.all(apps.map((app) => site.build(app, upgrading))),
  });
  await expectRefusal(() => site.run({ command: 'rollback', apps: ['mf-chat'] }), /needs react \^19/);
  await site.run({ command: 'rollback', apps });
  const after = await site.apps();
  for (const app of apps) expect(after[app]).toEqual({ ...before[app], withdrawn: [expect.any(String)] });
});

test('a rollback to a release whose compressed copy is damaged is refused, and deploying that build mends it', async () => {
  const { version, entry } = (await site.apps())['mf-chat'];
  await site.deploy('mf-chat', 'two');
  await writeFile(join(site.store.folderOf('mf-chat', version), `${entry}.br`), 'damaged');
  await expectRefusal(() => site.run({ command: 'rollback', apps: ['mf-chat'] }), `${entry}.br of mf-chat`);
  await site.deploy('mf-chat');
  expect((await site.store.readRelease('mf-chat', version)).manifest.version).toBe(version);
});

test('a build from a newer platform, with fields that this one does not know, is published whole', async () => {
  const build = await site.build('mf-chat', ({ manifest }) => {
    manifest.builtWith = 'tomorrow';
    manifest.routes[0].transition = 'fade';
  });
  await site.run({ command: 'deploy', artifacts: [await readArtifact(await site.save(build))] });
  expect((await site.apps())['mf-chat'].routes[0].transition).toBe('fade');
});
