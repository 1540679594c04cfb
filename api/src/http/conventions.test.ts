import { users } from '../database/schema';
import { form } from '../testing/client';
import { PASSWORD, PLANT, useTestSite } from '../testing/test-site';
import { describeError } from './describe-error';
import { encodeCursor } from './paging';

const site = useTestSite();
const LETTER = { name: 'Léa', email: 'lea@example.org', message: 'Bonjour' };
const errorOf = (status) => ({ status, body: { message: expect.any(String), code: expect.any(String) } });

async function operations() {
  const { paths } = (await site.guest.get('/openapi.json')).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { 'x-access': access }]) => ({
      method: method.toUpperCase(),
      path,
      access,
    })),
  );
}

test('a guest, a newcomer and a member are each let through to their own routes only', async () => {
  const people = [site.guest, await site.register('Zoe'), await site.member('Lea')];
  const admitted = people.map(() => []);
  for (const { method, path } of await operations()) {
    if (path === '/api/users/logout') continue;
    for (const [index, person] of people.entries()) {
      const { status } = await person.send(method, path.replace('{id}', '999999'));
      if (![401, 403].includes(status)) admitted[index].push(`${method} ${path.slice('/api'.length)}`);
    }
  }
  const [guest, newcomer, member] = admitted;
  const beyond = (routes, fewer) => routes.filter((route) => !fewer.includes(route)).sort();
  expect(beyond(guest, [])).toEqual([
    'GET /announces/accepted',
    'GET /announces/{id}',
    'GET /articles',
    'GET /articles/{id}',
    'GET /events',
    'GET /events/{id}',
    'GET /health',
    'GET /openapi.json',
    'GET /realtime',
    'POST /contact-submissions',
    'POST /users',
    'POST /users/announces/other',
    'POST /users/login',
    'POST /verify-email',
  ]);
  expect(beyond(newcomer, guest)).toEqual([
    'GET /user',
    'GET /validate-token',
    'POST /broadcasting/auth',
    'POST /resend-activation',
    'POST /users/{id}',
    'PUT /users/{id}',
  ]);
  expect(member).toContain('POST /messages');
  expect(member.filter((route) => /moderation|(POST|DELETE) \/articles/.test(route))).toEqual([]);
});

test.each([
  ['', 'Nom\u00a0: ce champ est obligatoire.'],
  ['de', 'Nom\u00a0: ce champ est obligatoire.'],
  ['fr-CA,en;q=0.9', 'Nom\u00a0: ce champ est obligatoire.'],
  ['en;q=0', 'Nom\u00a0: ce champ est obligatoire.'],
  ['en-GB,fr;q=0.9', 'Name: this field is required.'],
  ['de, fr;q=0.2, EN;q=0.8', 'Name: this field is required.'],
])('a visitor whose browser asks for %j reads %j', async (languages, message) => {
  const answer = await site.guest.post(
    '/contact-submissions',
    { ...LETTER, name: '' },
    { 'accept-language': languages },
  );
  expect(answer.body.message).toBe(message);
});

test.each(['a\0b', 'a\ud800b', 7, null, ['a'], { length: 1 }])(
  'a visitor whose name is %j has that field marked',
  async (name) => {
    const { status, body } = await site.guest.post('/users', {
      name,
      email: LETTER.email,
      password: PASSWORD,
    });
    expect([status, Object.keys(body.errors)]).toEqual([422, ['name']]);
  },
);

test.each([
  'lea',
  'a@b@example.org',
  'lea@example.org\r\nBcc: x@example.org',
  'a\0@example.org',
  `${'a'.repeat(250)}@example.org`,
])('a visitor with a malformed address has that field marked (%#)', async (email) => {
  const { status, body } = await site.guest.post('/users/login', { email, password: PASSWORD });
  expect([status, Object.keys(body.errors)]).toEqual([422, ['email']]);
});

test('a moderator who sends any route an odd id or body never meets a server error', async () => {
  const iris = await site.member('Iris', 'moderator');
  const odd = (value) =>
    Object.fromEntries(
      [
        'token',
        'password',
        'content',
        'announce_id',
        'receiver_id',
        'conversation_id',
        'updated_at',
        'channel_name',
      ].map((name) => [name, value]),
    );
  const bodies = [
    '',
    '{',
    'null',
    '[]',
    '{"__proto__":{}}',
    odd('\0\ud800'),
    odd(2 ** 31),
    form({ ...PLANT, title: '\0' }),
  ];
  const failures = [];
  for (const { method, path } of await operations()) {
    if (path === '/api/users/logout') continue;
    const ids = path.includes('{id}')
      ? ['1', '0', '-1', '1.5', '2147483648', '9'.repeat(200), '%00', '%zz']
      : [''];
    const calls = [...ids.map((id) => [id]), ...(method === 'GET' ? [] : bodies.map((body) => ['1', body]))];
    for (const [id, body] of calls) {
      const answer = await iris.send(method, path.replace('{id}', id), body);
      const isClear = answer.status < 400 || ([404, 422].includes(answer.status) && answer.body.code);
      if (!isClear) failures.push([method, path, id, body, answer.status]);
    }
  }
  expect(failures).toEqual([]);
});

test.each([
  'size=0',
  'size=101',
  'size=1e1',
  'size=1&size=2',
  'sort=random',
  'q=%00',
  `q=${'a'.repeat(201)}`,
  'cursor=junk',
  `cursor=${encodeCursor([1e18, 1])}`,
  `cursor=${encodeCursor([1, 2 ** 31])}`,
  `cursor=${encodeCursor(['text', 1])}`,
  `sort=alphabetical&cursor=${encodeCursor(['\0', 1])}`,
])('a visitor whose list address has a faulty query is told so (%#)', async (query) => {
  expect(await site.guest.get(`/announces/accepted?${query}`)).toMatchObject(errorOf(422));
});

test('a visitor whose body is too large, or of an unknown type, or a broken form, is told so', async () => {
  const lea = await site.member('Lea');
  expect(await lea.post('/contact-submissions', { ...LETTER, message: 'a'.repeat(300_000) })).toMatchObject(
    errorOf(413),
  );
  expect(await lea.post('/contact-submissions', '<a/>', { 'content-type': 'text/xml' })).toMatchObject(
    errorOf(422),
  );
  for (const type of ['multipart/form-data', 'multipart/form-data; boundary=b']) {
    const cutShort = '--b\r\nContent-Disposition: form-data; name="image"; filename="a"\r\n\r\nabc';
    expect(await lea.post('/announces', cutShort, { 'content-type': type })).toMatchObject(errorOf(422));
  }
});

test('a member’s answers are neither cached nor sniffed', async () => {
  const { headers } = await (await site.member('Lea')).get('/user');
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
});

test('an operator’s log shows a failed query without its values', async () => {
  const account = { name: 'Léa', email: 'lea@example.org', passwordHash: 'private-value' };
  const error = await site.services.db
    .insert(users)
    .values([account, account])
    .catch((failure) => failure);
  const logged = JSON.stringify(describeError(error));
  expect(logged).toContain('duplicate key');
  expect(logged).not.toMatch(/private-value|lea@example/);
});
