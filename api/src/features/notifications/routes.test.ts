import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { useTestSite } from '../../testing/test-site';
import { sendAlerts } from '../alerts/telling';

const site = useTestSite();
const ENDPOINT = 'https://updates.push.services.mozilla.com/wpush/v2/phone';
const phone = createECDH('prime256v1');
const keys = { p256dh: phone.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
let lea, tom, chat, received, status;

/** Stands in for the push service and the phone behind it. */
const standIn = createServer(async (request, response) => {
  const plain = ece.decrypt(await buffer(request), {
    version: 'aes128gcm',
    privateKey: phone,
    authSecret: keys.auth,
  });
  received.push({
    to: decodeURIComponent(request.url.slice(1)),
    authorization: request.headers.authorization,
    ...JSON.parse(plain),
  });
  response.writeHead(status, { location: '/elsewhere' }).end();
});

async function write(content = 'Mon code est 1234') {
  await tom.post('/messages', { conversation_id: chat.id, content });
  await site.services.notifier.settle();
}

beforeAll(() => once(standIn.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void standIn.close());

beforeEach(async () => {
  [received, status] = [[], 201];
  site.services.notifier.post = (url, request) =>
    fetch(`http://127.0.0.1:${standIn.address().port}/${encodeURIComponent(url)}`, request);
  [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  chat = await site.connect(tom, lea);
});

test('a member who asked is told of a message without its text, and of an alert, until she logs out', async () => {
  await write();
  expect(received).toEqual([]);
  await lea.post('/user/push', { endpoint: ENDPOINT, keys });
  const { body: state } = await lea.get('/user/push');
  await write();
  await lea.post('/user/alerts', { q: 'menthe' });
  const id = await site.listed(tom, { title: 'Menthe' });
  await sendAlerts(site.services, new AbortController().signal);
  await site.services.notifier.settle();
  const sent = {
    to: ENDPOINT,
    title: 'Bouture',
    authorization: expect.stringContaining(`k=${state.public_key}`),
  };
  expect(received).toEqual([
    { ...sent, body: 'New message about “Pilea”', path: `/conversations?id=${chat.id}` },
    { ...sent, body: 'Your alert: “Menthe”, Nice', path: `/announcements/${id}/details` },
  ]);

  await lea.post('/users/logout');
  await write();
  expect([state.subscribed, received.length]).toEqual([true, 2]);
});

test('a member who reads a message at once is not notified of it', async () => {
  await lea.post('/user/push', { endpoint: ENDPOINT, keys });
  const { notifier } = site.services;
  const { notify } = notifier;
  notifier.notify = (userId, notice, options) =>
    notify.call(notifier, userId, notice, { ...options, after: 60_000 });
  await tom.post('/messages', { conversation_id: chat.id, content: 'Bonjour' });
  notifier.notify = notify;
  await lea.post(`/conversations/${chat.id}/read`);
  await notifier.settle();
  expect(received).toEqual([]);
});

test('a browser serves the last member who asked in it, follows no redirect, and is forgotten once it is gone', async () => {
  for (const member of [tom, lea]) await member.post('/user/push', { endpoint: ENDPOINT, keys });
  expect((await tom.get('/user/push')).body.subscribed).toBe(false);
  status = 307;
  await write();
  expect(site.printed).toContain(
    'updates.push.services.mozilla.com refused a notification, with status 307.',
  );
  status = 410;
  await write();
  await write();
  expect([received.length, (await lea.get('/user/push')).body.subscribed]).toEqual([2, false]);
});

test.each([
  'http://fcm.googleapis.com/send',
  'https://fcm.googleapis.com:8443/send',
  'https://fcm.googleapis.com.example.org/send',
  'https://fcm.googleapis.com@example.org/send',
  'https://example.org/fcm.googleapis.com',
  'https://127.0.0.1/send',
])('the server takes no subscription at %s, nor posts to one that is stored', async (endpoint) => {
  expect((await lea.post('/user/push', { endpoint, keys })).body.errors).toHaveProperty('endpoint');
  await lea.post('/user/push', { endpoint: ENDPOINT, keys });
  await site.query(`update push_subscriptions set endpoint = '${endpoint}'`);
  await write();
  expect(received).toEqual([]);
});
