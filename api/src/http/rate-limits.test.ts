import { contactSubmissions, rateLimits } from '../database/schema';
import { fromNow } from '../durations';
import { form } from '../testing/client';
import { PASSWORD, PLANT, useTestSite } from '../testing/test-site';

const site = useTestSite({ TRUST_PROXY: 'true' });

const from = (address) => ({ 'x-forwarded-for': address });
const LETTER = { name: 'Léa', email: 'lea@example.org', message: 'Bonjour' };
const contact = (address) => site.guest.post('/contact-submissions', LETTER, from(address));
const logIn = (email, password, address = '192.0.2.1') =>
  site.guest.post('/users/login', { email, password }, from(address));

/** How many of the simultaneous calls get each status. */
async function tally(count, call) {
  const counts = {};
  const answers = await Promise.all(Array.from({ length: count }, (_, index) => call(index)));
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

beforeEach(() => {
  site.services.settings.rateLimits = true;
});

test('someone guessing a password gets ten tries, and does not lock its owner out elsewhere', async () => {
  const { email } = await site.member('Lea');
  expect(await tally(12, () => logIn(email, 'Wrong1!'))).toEqual({ 422: 10, 429: 2 });
  const { status, headers } = await logIn(email, PASSWORD);
  expect(status).toBe(429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(800);
  expect(Number(headers.get('retry-after'))).toBeLessThanOrEqual(900);
  expect((await logIn(email, PASSWORD, '192.0.2.2')).status).toBe(200);

  await site.services.db.update(rateLimits).set({ expiresAt: fromNow(-1) });
  expect((await logIn(email, PASSWORD)).status).toBe(200);
});

test('a member who knows her password logs in as often as she likes', async () => {
  const { email } = await site.member('Lea');
  for (let count = 0; count < 12; count++) expect((await logIn(email, PASSWORD)).status).toBe(200);
});

test('a visitor’s first 20 contact messages of the hour are kept, whatever address she claims', async () => {
  expect(await tally(21, (index) => contact(`198.51.100.${index}, 192.0.2.1`))).toEqual({ 201: 20, 429: 1 });
  expect(await site.services.db.select().from(contactSubmissions)).toMatchObject(Array(20).fill(LETTER));
});

test('a visitor on IPv6 counts as one across her network', async () => {
  expect(await tally(21, (index) => contact(`2001:db8::${index + 1}`))).toEqual({ 201: 20, 429: 1 });
  expect((await contact('2001:db8:0:1::1')).status).toBe(201);
});

test('a visitor signs up 20 times an hour at most', async () => {
  const signUp = (index) =>
    site.guest.post('/users', { name: 'A', email: `a${index}@example.org`, password: PASSWORD });
  expect(await tally(21, signUp)).toEqual({ 201: 20, 429: 1 });
});

test('a newcomer asks for 20 mails an hour at most, changes of address included', async () => {
  const lea = await site.register('Lea');
  expect(await tally(21, () => lea.post('/resend-activation', { email: lea.email }))).toEqual({
    200: 20,
    429: 1,
  });
  expect((await lea.send('PUT', `/users/${lea.id}`, { name: 'Lea', email: 'new@example.org' })).status).toBe(
    429,
  );
});

test('a member sends 120 messages a minute at most, which does not silence the other', async () => {
  const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  const message = { conversation_id: (await site.connect(tom, lea)).id, content: 'Hello' };
  const send = () => tom.post('/messages', message);
  // In bursts that a slow machine serves before the pool turns the last of them away.
  for (let burst = 0; burst < 5; burst++) expect(await tally(20, send)).toEqual({ 201: 20 });
  expect(await tally(21, send)).toEqual({ 201: 20, 429: 1 });
  expect((await lea.post('/messages', message)).status).toBe(201);
});

test('a member uploads 60 files an hour at most, unreadable ones included', async () => {
  const lea = await site.member('Lea');
  const upload = () => lea.post('/announces', form({ ...PLANT, image: Buffer.from('text') }));
  expect(await tally(61, upload)).toEqual({ 422: 60, 429: 1 });
});

test('an operator who turns the limits off meets none', async () => {
  site.services.settings.rateLimits = false;
  expect(await tally(21, () => contact('192.0.2.1'))).toEqual({ 201: 21 });
});
