import { PASSWORD, useTestSite } from '../../testing/test-site';
import { updateAccount } from './queries';

const site = useTestSite();
const register = (email) => site.guest.post('/users', { name: 'Léa', email, password: PASSWORD });
const logIn = (email) => site.guest.post('/users/login', { email, password: PASSWORD });
const REFUSAL = { status: 422, body: { errors: { email: ['This address is not valid.'] } } };

test.each([
  'lou@gmail',
  'd..x@example.org',
  '.d@example.org',
  'd.@example.org',
  'd@example..org',
  'd@example.org.',
  'd@example,org',
  'd@example.c',
  'd@192.0.2.1',
  'd@café.fr/page',
  `${'d'.repeat(65)}@example.org`,
])('nobody registers with %s, or moves to it', async (email) => {
  expect(await register(email)).toMatchObject(REFUSAL);
  const lea = await site.member('Lea');
  expect(await lea.post(`/users/${lea.id}`, { email })).toMatchObject(REFUSAL);
});

test('a member at an accented domain has one account, however her browser spells it', async () => {
  expect((await register('lea@café.fr')).body.user.email).toBe('lea@xn--caf-dma.fr');
  for (const email of [' Lea@CAFÉ.fr ', 'lea@cafe\u0301.fr', 'lea@xn--caf-dma.fr']) {
    expect((await logIn(email)).status).toBe(200);
    expect((await register(email)).body.code).toBe('email_taken');
  }
});

test('a member whose address would be refused today still signs in, and changes her name', async () => {
  const lou = await site.member('Lou');
  await updateAccount(site.services.db, lou.id, { email: 'lou@intranet' });
  expect((await logIn('lou@intranet')).status).toBe(200);
  expect((await lou.post(`/users/${lou.id}`, { name: 'Louise', email: 'lou@intranet' })).status).toBe(200);
});
