import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { flushMail } from '../../testing/flush-mail';
import { useTestSite } from '../../testing/test-site';
import { Mailer } from './mailer';
import { smtp } from './smtp';
import { queuedMails } from './tables';

const site = useTestSite();
const wording = { subject: 'Hello', paragraphs: [] };
let heard, replies;

/** Says yes to everything but the steps in `replies`. The end of a message is the step ".". */
const server = createServer((socket) => {
  let isReading = false;
  socket.on('error', () => undefined).write('220 Ready\r\n');
  createInterface({ input: socket }).on('line', (line) => {
    if (isReading && line !== '.') return;
    heard.push(line);
    const step = line.slice(0, 4);
    isReading = step === 'DATA';
    socket.write(`${replies[step] ?? (isReading ? '354 Go on' : '250 OK')}\r\n`);
  });
});

async function send(publicUrl) {
  const { db } = site.services;
  const url = `smtp://127.0.0.1:${server.address().port}`;
  const mailer = new Mailer(db, smtp(url, { mailFrom: 'hello@example.org', publicUrl }));
  const logged = new Set();
  await mailer.queueTo(db, 'lea@example.org', { fr: wording, en: wording });
  await flushMail(mailer, { warn: () => logged.add('warn'), error: () => logged.add('error') });
  return [...logged, (await db.$count(queuedMails)) ? 'kept' : 'gone'].join(', ');
}

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());
beforeEach(() => {
  [heard, replies] = [[], {}];
});

test.each([
  ['https://plants.example.org:8443', 'EHLO plants.example.org'],
  ['https://café.example', 'EHLO xn--caf-dma.example'],
  ['http://192.0.2.7', 'EHLO [192.0.2.7]'],
  ['http://[2001:db8::7]', 'EHLO [IPv6:2001:db8::7]'],
])('a site at %s greets its mail server with %s', async (publicUrl, greeting) => {
  expect([await send(publicUrl), heard[0]]).toEqual(['gone', greeting]);
});

test.each([
  ['RCPT', '550 5.1.1 User unknown', 'error, gone'],
  ['RCPT', '550 Unrouteable address', 'error, gone'],
  ['RCPT', '556 5.1.10 Null MX', 'error, gone'],
  ['RCPT', '550-5.2.1 This account\r\n550 5.2.1 is disabled', 'error, gone'],
  ['RCPT', '550 5.7.1 Mailbox unavailable: relaying denied', 'error, kept'],
  ['RCPT', '553 5.1.8 Sender domain not found', 'error, kept'],
  ['RCPT', '530 Authentication required', 'error, kept'],
  ['MAIL', '550 Sender not allowed', 'error, kept'],
  ['.', '550 5.4.5 Daily sending quota exceeded', 'error, kept'],
  ['RCPT', '450 4.1.1 Mailbox unavailable', 'warn, kept'],
])('a mail whose %s is answered with %j: %s', async (step, reply, outcome) => {
  replies[step] = reply;
  expect(await send()).toBe(outcome);
});
