import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import PostalMime from 'postal-mime';
import { fromNow } from '../../system/durations';
import { eventually } from '../../testing/eventually';
import { flushMail } from '../../testing/flush-mail';
import { lineTo } from '../../testing/line';
import { PASSWORD, useTestSite } from '../../testing/test-site';
import { openMailer } from './mailer';
import { queuedMails } from './tables';

const { TEST_SMTP_URL, TEST_MAILPIT_URL } = process.env;
const line = await lineTo(TEST_SMTP_URL);
const site = useTestSite({ SMTP_URL: line.url, MAIL_FROM: 'Bouture <hello@example.org>' });
const letter = (subject) => ({ fr: { subject, paragraphs: [] }, en: { subject, paragraphs: [] } });

let email;
let logged;
let stops;
const log = {
  warn: ({ err }) => logged.push(['warn', err.message]),
  error: ({ err }) => logged.push(['error', err.message]),
};
const register = (address) => site.guest.post('/users', { name: 'Léa', email: address, password: PASSWORD });
const emptied = () => eventually(async () => expect(await site.services.db.$count(queuedMails)).toBe(0));

async function received() {
  const call = (path) => fetch(`${TEST_MAILPIT_URL}/api/v1/${path}`);
  const { messages } = await (await call(`search?limit=100&query=to:${email}`)).json();
  return Promise.all(
    messages.map(async ({ ID }) => PostalMime.parse(await (await call(`message/${ID}/raw`)).text())),
  );
}

beforeEach(() => {
  email = `${randomUUID()}@example.org`;
  logged = [];
  stops = [];
  line.set('up');
});
afterEach(() => Promise.all(stops.map((stop) => stop())));
afterAll(() => line.close());

test('a visitor signs up while the mail server is down, and her link arrives once it is back', async () => {
  line.set('cut');
  stops.push(site.services.mailer.start(log));
  expect((await register(email)).status).toBe(201);
  await eventually(() => expect(logged).toContainEqual(['warn', expect.any(String)]));
  expect(await received()).toEqual([]);

  line.set('up');
  await emptied();
  const [mail, ...others] = await received();
  expect(others).toEqual([]);
  expect(mail).toMatchObject({
    subject: 'Verify your email address',
    from: { address: 'hello@example.org' },
  });
  const [link, token] = /\S+token=(\S+)/.exec(mail.text);
  expect(mail.html).toContain(`href="${link}"`);
  expect((await site.guest.post('/verify-email', { token })).status).toBe(200);
  expect(site.printed).toEqual([]);
});

test('an operator sees an unknown address refused once, while the next member gets her mail', async () => {
  await register('nobody@nowhere.invalid');
  await register(email);
  await flushMail(site.services.mailer, log);
  expect(logged).toEqual([['error', expect.stringContaining('550')]]);
  expect(await received()).toHaveLength(1);
  expect(await site.services.db.$count(queuedMails)).toBe(0);
});

test('a member gets each mail once, however many processes send', async () => {
  const { db, mailer } = site.services;
  const { user } = (await register(email)).body;
  for (let count = 1; count < 24; count++) await mailer.queue(db, user.id, letter(`Mail ${count}`));
  await Promise.all(Array.from({ length: 8 }, () => flushMail(openMailer(site.services, console.log), log)));
  const subjects = (await received()).map(({ subject }) => subject);
  expect([subjects.length, new Set(subjects).size, logged]).toEqual([24, 24, []]);
});

test('a member whose mail left without being ticked off gets it again, under the same Message-ID', async () => {
  const { db, mailer } = site.services;
  await register(email);
  await db.execute(sql`create table hold (id integer references queued_mails)`);
  await db.execute(sql`insert into hold select id from queued_mails`);
  await expect(flushMail(mailer, log)).rejects.toThrow(/delete from/);
  await db.execute(sql`drop table hold`);
  await flushMail(mailer, log);
  expect(await received()).toHaveLength(1);

  await db.update(queuedMails).set({ sendAt: fromNow(-1000) });
  await flushMail(mailer, log);
  const [first, second] = await received();
  expect(first.messageId).toMatch(/^<[\w-]+@example\.org>$/);
  expect(second.messageId).toBe(first.messageId);
});

test('an operator stops the site while the mail server hangs, and the mail leaves at the next start', async () => {
  const { mailer } = site.services;
  await register(email);
  line.set('hung');
  await mailer.start(log)();
  expect(logged).toEqual([['warn', expect.stringMatching(/abort/i)]]);

  line.set('up');
  await eventually(async () => {
    await flushMail(mailer, log);
    expect(await received()).toHaveLength(1);
  });
});
