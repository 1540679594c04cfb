import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { jest } from '@jest/globals';
import { withConnection } from '../database/command-connection';
import { knownMigrations, VERSION } from '../database/version';
import { setModerator } from '../features/accounts/moderator-command';
import { openPictureStore } from '../services/pictures/store';
import { readSettings } from '../system/settings';
import { Client } from '../testing/client';
import { picturesIn, refusal, rowsIn, runSql, serving, tellStory, usePlaces } from '../testing/places';
import { readArchive, writeArchive } from './archive';
import { backUp } from './backup';
import { migrateTo } from './migrate';
import { restore } from './restore';

// Each step opens the embedded database anew.
jest.setTimeout(180_000);

const places = usePlaces();
let source, story, file;

/** A copy of the backup with a valid checksum, in which `change` has rewritten each entry. */
async function rewritten(change) {
  const copy = places.file(`copy-${Math.random()}`);
  async function* entries() {
    for await (const entry of readArchive(file)) yield { ...entry, ...change(entry) };
  }
  await writeArchive(copy, entries());
  return copy;
}

const withManifest = (fields) =>
  rewritten(
    ({ name, bytes }) =>
      name === 'manifest.json' && { bytes: Buffer.from(JSON.stringify({ ...JSON.parse(bytes), ...fields })) },
  );

async function withBytes(change) {
  const copy = places.file(`copy-${Math.random()}`);
  await writeFile(copy, change(await readFile(file)));
  return copy;
}

beforeAll(async () => {
  source = await places.create();
  story = await serving(source, async (site) => {
    await new Client(site.url).post('/users', { name: 'Zoé', email: 'zoe@example.org', password: 'Ab1!cd' });
    return tellStory(site);
  });
  file = places.file('site.tar.gz');
  await backUp(source, file);
}, 180_000);

test('a backup is for its owner alone, and never replaces a file', async () => {
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  await expect(backUp(source, file)).rejects.toMatchObject(refusal(/already exists: choose another name/));
});

test('an operator whose settings miss the pictures is refused, and a stranger’s file among them is left out', async () => {
  const target = await places.create();
  await restore(target, file);
  const store = await openPictureStore(target);
  await store.write('earlier-backup.tar.gz', Buffer.from('not a picture'));
  expect(await backUp(target, places.file('whole.tar.gz'))).toMatchObject({ pictureFiles: 6 });

  for await (const name of store.list()) await store.remove(name);
  const bare = places.file('bare.tar.gz');
  await expect(backUp(target, bare)).rejects.toMatchObject(
    refusal(/pictures .+ not where .+: give DATA_DIR/),
  );
  expect(existsSync(bare)).toBe(false);
});

test('restored on a site that was only started once, a member is still signed in and goes on chatting', async () => {
  const target = await places.create();
  await serving(target, ({ url }) =>
    new Client(url).post('/users/login', { email: 'a@b.fr', password: 'wrong' }),
  );
  expect(await restore(target, file)).toMatchObject({ pictureFiles: 6, leftOut: [] });

  await serving(target, async ({ url }) => {
    const lea = new Client(url, story.token);
    expect((await lea.get('/user/announces')).body).toEqual([story.post]);
    expect((await lea.get(`/conversations/${story.chatId}/messages`)).body).toEqual(story.messages);
    for (const path of [story.post.image, story.messages[0].image_url]) {
      expect((await new Client(url).get(path)).status).toBe(200);
    }
    const next = await lea.post('/messages', { conversation_id: story.chatId, content: 'Encore là' });
    expect(next.body.id).toBe(story.messages[1].id + 1);
  });
  await expect(restore(target, file)).rejects.toMatchObject(refusal(/already holds data, .+: set DATA/));
});

// That file is never made again: it stands for the backups, and the databases, that operators have.
test.each([
  ['backup', knownMigrations()],
  ['database', knownMigrations().slice(0, 1)],
])('a %s that version 1.0.0 wrote opens whole', async (_kind, migrations) => {
  const target = await places.create();
  await restore(target, fileURLToPath(new URL('version-1.0.0.tar.gz', import.meta.url)), {
    known: migrations,
  });
  await serving(target, async ({ url }) => {
    const guest = new Client(url);
    const { token } = (await guest.post('/users/login', { email: 'lea@example.org', password: 'Ab1!cd' }))
      .body;
    const lea = new Client(url, token);
    const [chat] = (await lea.get('/user/conversations')).body;
    const [picture, reply] = (await lea.get(`/conversations/${chat.id}/messages`)).body;
    const [post] = (await guest.get('/announces/accepted?q=pilea&near=06000&radius_km=5')).body;
    expect(post).toMatchObject({ title: 'Pilea', postal_code: '06000', user: { name: 'lea' } });
    expect(reply).toMatchObject({
      content: expect.stringContaining('Jolie 🌱'),
      reply_message: { id: picture.id },
    });
    for (const path of [post.image, picture.image_url]) expect((await guest.get(path)).status).toBe(200);
  });
});

test('a later version restores a backup of tables unknown today, exactly, then applies its own migrations', async () => {
  const migration = (step, ...sql) => ({ sql, hash: `${step}`, folderMillis: 9e12 + step, bps: true });
  const next = [
    ...knownMigrations(),
    migration(
      1,
      `create type mood as enum ('calm')`,
      `create table "Odd/table" (id bigint generated always as identity primary key, "order" bigint references "Odd/table",
        f float8, n numeric, b bytea, t timestamptz, i interval, j json, a text[], m mood, s text,
        twice bigint generated always as (id * 2) stored)`,
      `insert into "Odd/table" (s) values ('seeded')`,
    ),
  ];
  const later = [
    ...next,
    migration(
      2,
      `alter table "Odd/table" rename s to said`,
      `update users set name = 'Léa' where name = 'lea'`,
    ),
  ];
  const [first, second] = [await places.create(), await places.create()];

  await restore(first, file, { known: next });
  const fill = async (query) => {
    await query(`alter table "Odd/table" alter id restart with 9007199254740993`);
    await query(`insert into "Odd/table" ("order", f, n, b, t, i, j, a, m, s) values (null, 0.1::float8 + 0.2,
      1.2345678901234567890123400, '\\x00ff', '2024-03-31 02:30:00.123456+05:45', '-1 mon 2 days',
      '{"b": 1,  "b": "\\u0000"}', '{"a,b",NULL,"NULL"}', 'calm', '')`);
    await query(`insert into "Odd/table" (f, s) select 'NaN', 'null' from generate_series(1, 1200)`);
    // The first rows read refer to the last, several batches later.
    await query(`update "Odd/table" set "order" = (select max(id) from "Odd/table")`);
    await query(`create table my_notes as select 1 as note`);
  };
  await withConnection(first, fill, next);
  await backUp(first, places.file('next.tar.gz'), { known: next });

  // The target is already at the later migrations, as it is once the later server has started on it.
  await withConnection(second, (query) => migrateTo(query, later));
  expect((await restore(second, places.file('next.tar.gz'), { known: later })).leftOut).toEqual(['my_notes']);

  const { my_notes: notes, users, ...before } = await rowsIn(first, next);
  expect([notes.length, before['Odd/table'].length]).toEqual([1, 1202]);
  expect(await rowsIn(second, later)).toEqual({
    ...before,
    users: users.map((row) => row.replace(',lea,', ',Léa,')),
  });
  const goOn = async (query) => {
    expect(await query(`insert into "Odd/table" (said) values ('new') returning id::text`)).toEqual([
      { id: '9007199254742194' },
    ]);
    await expect(query(`insert into "Odd/table" ("order") values (-1)`)).rejects.toThrow(/foreign key/);
  };
  await withConnection(second, goOn, later);
});

test.each([
  ['is cut short', () => withBytes((bytes) => bytes.subarray(0, -200)), /cut short|not a Bouture backup/],
  [
    'lacks its last byte',
    () => withBytes((bytes) => bytes.subarray(0, -1)),
    /cut short|not a Bouture backup/,
  ],
  [
    'was edited',
    () =>
      withBytes((bytes) =>
        gzipSync(Buffer.from(gunzipSync(bytes).toString('latin1').replace('"member"', '"Member"'), 'latin1')),
      ),
    /was altered: restore another copy/,
  ],
  ['is empty', () => withBytes(() => ''), /is not a Bouture backup/],
  ['is some text', () => withBytes(() => 'select 1;'), /is not a Bouture backup/],
  ['is another archive', () => rewritten(() => ({ name: 'notes.txt' })), /is not a Bouture backup/],
  ['is missing', () => places.file('nothing'), /^Cannot read .+ \(ENOENT\)/],
  ['is a folder', () => places.file(''), /^Cannot read .+ \(EISDIR\)/],
  ...['pictures/../outside.webp', 'pictures//outside.webp', '../outside.webp'].map((path) => [
    `holds ${path}`,
    () => rewritten(({ name }) => name.startsWith('pictures/') && { name: path }),
    /was altered/,
  ]),
  [
    'is of a newer version',
    () => withManifest({ version: '10.0.0' }),
    `by Bouture 10.0.0, and this is Bouture ${VERSION}:`,
  ],
  [
    'is of a later format',
    () => withManifest({ format: 3, version: '10.0.0', tables: 0 }),
    `10.0.0 .+ ${VERSION}:`,
  ],
  [
    'has an unknown migration',
    () => withManifest({ migrations: [1] }),
    /a migration that this Bouture .+ lacks/,
  ],
])('a file that %s is refused before anything is written', async (_case, make, sentence) => {
  const DATA_DIR = places.file('untouched');
  await expect(restore(readSettings({ DATA_DIR }), await make())).rejects.toMatchObject(refusal(sentence));
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('a restore that fails among the pictures leaves no row, and only the pictures that were there', async () => {
  const target = { ...(await places.create()), s3: undefined };
  const [[name, bytes]] = Object.entries(await picturesIn(source)).filter(([path]) =>
    path.startsWith('public/'),
  );
  const store = await openPictureStore(target);
  await store.write(name, bytes);
  await writeFile(join(target.dataDir, 'pictures/chat'), 'in the way');
  await expect(restore(target, file)).rejects.toMatchObject(refusal(/^Cannot write to .+ \(ENOTDIR\)/));
  expect(Object.keys(await picturesIn(target)).sort()).toEqual(['chat', name]);
  expect(await rowsIn(target)).toEqual({});
});

test('an operator who names the wrong folder hears that there is no site, and none is created', async () => {
  const nowhere = readSettings({ DATA_DIR: places.file('nowhere') });
  await expect(backUp(nowhere, places.file('none'))).rejects.toMatchObject(refusal(/^There is no site in/));
  expect(existsSync(nowhere.dataDir)).toBe(false);
});

test('only a verified member becomes a moderator, with the session that she has', async () => {
  await expect(setModerator(source, 'nobody@example.org', true)).rejects.toMatchObject(
    refusal(/^No member has/),
  );
  await expect(setModerator(source, 'zoe@example.org', true)).rejects.toMatchObject(
    refusal(/not verified: open/),
  );
  expect(await setModerator(source, ' LEA@example.org', true)).toBe('lea@example.org is now a moderator.');
  await serving(source, async ({ url }) => {
    const queue = async () => (await new Client(url, story.token).get('/moderation/announces')).status;
    expect(await queue()).toBe(200);
    await setModerator(source, 'lea@example.org', false);
    expect(await queue()).toBe(403);
    if (!source.databaseUrl) {
      const inUse = refusal(/^A server is using the embedded database in .+: stop it/);
      await expect(backUp(source, places.file('busy'))).rejects.toMatchObject(inUse);
    }
  });
});

test('a database that a newer version wrote is refused by name, and is not migrated', async () => {
  const newer = await places.create();
  await runSql(
    newer,
    'create schema drizzle',
    'create table drizzle.__drizzle_migrations as select 1 as id, 1 as created_at',
    `create table site_values as select 'version' as name, '10.0.0' as value`,
  );
  const byName = refusal(
    `was written by Bouture 10.0.0, and this is Bouture ${VERSION}: install 10.0.0 or later.$`,
  );
  await expect(serving(newer, async () => undefined)).rejects.toMatchObject(byName);
  await expect(restore(newer, file)).rejects.toMatchObject(byName);
  expect((await rowsIn(source)).site_values).toContain(`(version,${VERSION})`);
});
