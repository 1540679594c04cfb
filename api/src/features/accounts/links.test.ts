import { eq, sql } from 'drizzle-orm';
import { emailLinks } from '../../auth/tables';
import { removeExpired } from '../../jobs';
import { Mailer } from '../../services/mail/mailer';
import { queuedMails } from '../../services/mail/tables';
import { DAY, fromNow, HOUR, MINUTE } from '../../system/durations';
import { flushMail } from '../../testing/flush-mail';
import { PASSWORD, useTestSite } from '../../testing/test-site';

const site = useTestSite();
const QUIET = { warn: () => undefined, error: () => undefined };
const PLANT_PAGE = '/announcements/12/details';
const forgot = ({ email }, from = PLANT_PAGE) =>
  site.guest.post('/forgot-password', { email, redirected_from: from });
const reset = async (token) =>
  (await site.guest.post('/reset-password', { token, password: 'Cd2@ef' })).status;
const verify = async (token) => (await site.guest.post('/verify-email', { token })).status;
const move = (person, email) => person.send('PUT', `/users/${person.id}`, { name: 'Lea', email });

/** Links grow older, the waiting mails fall due, and housekeeping runs. */
async function pass(milliseconds) {
  const { db } = site.services;
  const span = sql`make_interval(secs => ${milliseconds / 1000})`;
  await db.update(emailLinks).set({ expiresAt: sql`${emailLinks.expiresAt} - ${span}` });
  await db.update(queuedMails).set({ sendAt: fromNow(-1000) });
  await removeExpired(site.services);
}

async function outage(milliseconds) {
  await flushMail(new Mailer(site.services.db, () => Promise.reject(new Error('Away'))), QUIET);
  await pass(milliseconds);
}

test.each([
  [59, 200],
  [61, 422],
])(
  'a reset link that an outage held for two days is opened %i minutes after it left: %i',
  async (minutes, status) => {
    const lea = await site.member('Lea');
    await site.mailsTo(lea.email);
    await forgot(lea);
    await outage(2 * DAY);
    const token = await site.mailedToken(lea.email);
    await pass(minutes * MINUTE);
    expect(await reset(token)).toBe(status);
  },
);

test('the links that verify an address and bring back the old one last 7 days from their late mails', async () => {
  const lea = await site.member('Lea');
  await site.mailsTo(lea.email);
  await move(lea, 'new@example.org');
  await outage(2 * DAY);
  const [proof, recovery] = [await site.mailedToken('new@example.org'), await site.mailedToken(lea.email)];
  await pass(7 * DAY - HOUR);
  expect([await verify(proof), await reset(recovery)]).toEqual([200, 200]);
});

test('a late mail does not revive a link that a new password cancelled', async () => {
  const lea = await site.member('Lea');
  await forgot(lea);
  const first = await site.mailedToken(lea.email);
  await forgot(lea);
  await outage(MINUTE);
  expect(await reset(first)).toBe(200);
  const late = (await site.mailsTo(lea.email)).flatMap(
    ({ text }) => /reset-password\?token=([\w-]+)/.exec(text)?.[1] ?? [],
  );
  expect(await Promise.all(late.map(reset))).toEqual([422, 422]);
});

test('an owner whose warning came late still outranks the intruder who moved her account twice', async () => {
  const { db } = site.services;
  const lea = await site.member('Lea');
  await site.mailsTo(lea.email);
  await move(lea, 'intruder@example.org');
  await db
    .update(queuedMails)
    .set({ sendAt: fromNow(DAY) })
    .where(eq(queuedMails.address, lea.email));
  await verify(await site.mailedToken('intruder@example.org'));
  await move(lea, 'further@example.org');
  const intruders = await site.mailedToken('intruder@example.org');
  await pass(HOUR);
  const owners = await site.mailedToken(lea.email);
  expect([await reset(intruders), await reset(owners)]).toEqual([200, 200]);
  expect((await site.guest.post('/users/login', { email: lea.email, password: 'Cd2@ef' })).status).toBe(200);
});

const onwardOf = async (email) =>
  new URL(/http\S+/.exec((await site.mailsTo(email)).at(-1).text)[0]).searchParams.get('redirected_from');

test.each([
  [PLANT_PAGE, PLANT_PAGE],
  [`${PLANT_PAGE}?utm_source=3#photos`, PLANT_PAGE],
  ['/conversations?id=3', '/conversations?id=3'],
  ['/profile', '/profile'],
  [`https://other.example${PLANT_PAGE}`, null],
  ['//other.example', null],
  ['/\\other.example', null],
  ['/call-us-for-your-prize', null],
])('the links mailed to a visitor who came from %j lead on to %j', async (from, onward) => {
  const email = 'lea@example.org';
  await site.guest.post('/users', { name: 'Lea', email, password: PASSWORD, redirected_from: from });
  expect(await onwardOf(email)).toBe(onward);
  await forgot({ email }, from);
  expect([await onwardOf(email), await reset(await site.mailedToken(email))]).toEqual([onward, 200]);
});

test('a reset link is checked any number of times without being spent, and fails once spent or expired', async () => {
  const check = async (token) => (await site.guest.post('/reset-password/check', { token })).status;
  const lea = await site.member('Lea');
  expect(await check(await site.mailedToken(lea.email))).toBe(422);
  await forgot(lea);
  const token = await site.mailedToken(lea.email);
  expect([await check(token), await check(token), await reset(token), await check(token)]).toEqual([
    204, 204, 200, 422,
  ]);

  await forgot(lea);
  const second = await site.mailedToken(lea.email);
  expect(await check(second)).toBe(204);
  await site.services.db.update(emailLinks).set({ expiresAt: fromNow(-1000) });
  expect(await check(second)).toBe(422);
});
