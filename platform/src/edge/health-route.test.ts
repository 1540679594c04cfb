import { cp } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { openDatabase } from '@bouture/api/database';
import { readSettings } from '@bouture/api/settings';
import { hashToken } from '@bouture/api/signing';
import { startTestServer, throwawayData } from '../testing/server';
import { useTestStore } from '../testing/test-store';

/** As long as any session's token, and as likely. */
const LOOKALIKE = `bouture_${'a'.repeat(35)}`;
let server;
// Before the store's own hook, which deletes the server's folder.
afterAll(() => server?.stop());
const site = useTestStore();

/** No route makes these accounts, nor lets a token be chosen. */
async function addAccounts(dataDir) {
  const { db, close } = await openDatabase(readSettings({ DATA_DIR: dataDir }), () => undefined);
  const { rows } = await db.execute(
    "select id from users where role = 'member' and suspended_at is null and deleted_at is null order by id",
  );
  const accounts = [
    [['member', `${LOOKALIKE.slice(0, -1)}b`], "role = 'member'"],
    [['moderator', LOOKALIKE], "role = 'moderator', email_verified_at = now()"],
    [['suspended'], "role = 'moderator', suspended_at = now()"],
    [['unverified'], "role = 'moderator', email_verified_at = null"],
  ];
  for (const [index, [tokens, change]] of accounts.entries()) {
    const { id } = rows[index];
    await db.execute(`update users set ${change} where id = ${id}`);
    for (const token of tokens)
      await db.execute(
        `insert into sessions (user_id, token_hash, expires_at) values (${id}, '${hashToken(token)}', now() + interval '30 days')`,
      );
  }
  await close();
}

beforeAll(async () => {
  const demo = await throwawayData();
  await cp(demo.dataDir, site.dataDir, { recursive: true, verbatimSymlinks: true }).finally(demo.remove);
  await addAccounts(site.dataDir);
  server = await startTestServer(site.dataDir, { args: ['start', '--demo', '--api-only'] });
}, 200_000);

async function ask(token, language = 'en') {
  const headers = { 'accept-language': language, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${server.url}/api/releases/health`, { headers });
  expect(response.headers.get('cache-control')).toBe('no-store');
  return [response.status, await response.json()];
}
const appsSeenBy = async (token) => (await ask(token))[1].apps.map(({ app }) => app).sort();
const refusal = (status, code, words) => [status, { code, message: expect.stringContaining(words) }];
const tokenFor = (app, options) => site.run({ command: 'token', app, ...options });

test('a moderator sees every app, even with a session’s token that starts like a deploy token', async () => {
  for (const token of ['moderator', LOOKALIKE])
    expect(await appsSeenBy(token)).toEqual(['mf-account', 'mf-chat', 'shell']);
});

test('a guest is told how to get in, in her language', async () => {
  for (const token of [undefined, 'ended', `bouture_${'x'.repeat(43)}`])
    expect(await ask(token)).toEqual(refusal(401, 'unauthenticated', 'Sign in as a moderator'));
  expect(await ask(undefined, 'fr')).toEqual(refusal(401, 'unauthenticated', 'Connectez-vous'));
});

test('a member is refused, and so is a moderator who is suspended or unverified', async () => {
  for (const token of ['member', `${LOOKALIKE.slice(0, -1)}b`, 'unverified'])
    expect(await ask(token)).toEqual(refusal(403, 'not_moderator', 'Only moderators'));
  expect(await ask('suspended')).toEqual(refusal(403, 'suspended', 'This account is suspended.'));
});

test('a team sees its own app alone, with a full token or a preview-only one', async () => {
  for (const previewOnly of [false, true])
    expect(await appsSeenBy(await tokenFor('mf-chat', { previewOnly }))).toEqual(['mf-chat']);
});

test('a team that has deployed nothing yet gets an empty list', async () => {
  expect(await ask(await tokenFor('mf-seeds'))).toEqual([200, { apps: [] }]);
});

test('a team whose token has expired, or was revoked, is told which', async () => {
  const revoked = await tokenFor('mf-chat', { name: 'ci' });
  await site.run({ command: 'revoke', app: 'mf-chat', name: 'ci' });
  const end = Date.now() + 2000;
  const expired = await tokenFor('mf-chat', { expiresAt: new Date(end).toISOString() });
  await setTimeout(end - Date.now() + 10);

  expect(await ask(revoked)).toEqual(refusal(401, 'unauthenticated', 'was revoked'));
  expect(await ask(expired)).toEqual(refusal(401, 'unauthenticated', 'expired on'));
});
