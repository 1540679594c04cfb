import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { updateAccount } from '../../features/accounts/queries';
import { publishMessage } from '../../features/chat/publish';
import { useTestSite } from '../../testing/test-site';

const site = useTestSite({ PUSHER_APP_ID: '42', PUSHER_KEY: 'the-key', PUSHER_SECRET: 'the-secret' });
const signed = (message) => createHmac('sha256', 'the-secret').update(message).digest('hex');
let lea, tom, chat, requests, answer;

const pusher = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'https://pusher');
  const body = await text(request);
  requests.push({
    host: request.headers.host,
    path: pathname,
    query: Object.fromEntries(searchParams),
    body,
  });
  answer(response);
});

async function received(count) {
  while (requests.length < count) await setTimeout(10);
  return requests.splice(0, count);
}

const ending = ({ id }) => `/apps/42/users/${id}/terminate_connections`;

// Every HTTPS connection of this file ends at the local server, in the clear, and never at Pusher.
const dial = jest
  .spyOn(https.globalAgent, 'createConnection')
  .mockImplementation(() => connect(pusher.address().port, '127.0.0.1'));

beforeAll(() => once(pusher.listen(0, '127.0.0.1'), 'listening'));

beforeEach(async () => {
  requests = [];
  answer = (response) => response.end('{}');
  [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  chat = await site.connect(tom, lea);
  await received(1);
});

afterAll(async () => {
  await site.services.push.stop();
  dial.mockRestore();
  pusher.close().closeAllConnections();
});

test('a member’s browser is sent to Pusher over TLS, with signatures for her own socket and channels', async () => {
  expect((await site.guest.get('/realtime')).body).toEqual({
    key: 'the-key',
    cluster: 'mt1',
    forceTLS: true,
  });
  const own = { socket_id: '1.2', channel_name: `private-conversations-channel.${lea.id}` };
  expect((await lea.post('/broadcasting/auth', own)).body).toEqual({
    auth: `the-key:${signed(`1.2:${own.channel_name}`)}`,
  });
  expect((await tom.post('/broadcasting/auth', own)).status).toBe(404);

  const user_data = `{"id":"${lea.id}"}`;
  expect((await lea.post('/broadcasting/user-auth', own)).body).toEqual({
    auth: `the-key:${signed(`1.2::user::${user_data}`)}`,
    user_data,
  });
  expect((await site.guest.post('/broadcasting/user-auth', own)).status).toBe(401);
});

test('a member’s message goes to Pusher in one signed request', async () => {
  const { body: message } = await tom.say(chat, 'Salut 🌱');
  const [{ host, path, query, body }] = await received(1);
  expect([host, path]).toEqual(['api-mt1.pusher.com', '/apps/42/batch_events']);
  expect(dial.mock.calls[0][0]).toMatchObject({ port: 443, servername: 'api-mt1.pusher.com' });
  const md5 = createHash('md5').update(body).digest('hex');
  expect(query.auth_signature).toBe(
    signed(
      `POST\n${path}\nauth_key=the-key&auth_timestamp=${query.auth_timestamp}&auth_version=1.0&body_md5=${md5}`,
    ),
  );
  expect(JSON.parse(body).batch).toMatchObject(
    [tom, lea].flatMap(({ id }) => [
      {
        channel: `private-message-creation-channel.${id}`,
        name: 'message.created',
        data: JSON.stringify({ message }),
      },
      { channel: `private-conversations-channel.${id}`, name: 'conversation.updated' },
    ]),
  );
});

test.each([
  ['logs out', () => lea.post('/users/logout'), () => tom.say(chat, 'Still there?')],
  [
    'is suspended',
    async () => {
      await updateAccount(site.services.db, lea.id, { suspendedAt: new Date() });
      site.services.push.endMember(lea.id);
    },
    // Nobody can write to a suspended member, but a message that was just stored may still be published.
    () =>
      site.write(async (tx) => publishMessage(tx, { id: 1, conversation_id: chat.id, sender_id: tom.id })),
  ],
])(
  'a member who %s has her sockets ended, and nothing more is sent to her channels',
  async (_case, end, write) => {
    await end();
    expect(await received(1)).toMatchObject([{ path: ending(lea) }]);
    await write();
    const [{ body }] = await received(1);
    expect(JSON.parse(body).batch.map(({ channel }) => Number(channel.split('.')[1]))).toEqual([
      tom.id,
      tom.id,
    ]);
  },
);

test('a member’s messages are taken while Pusher hangs, and reach it in order afterwards', async () => {
  const held = [];
  answer = (response) => held.push(response);
  for (const content of ['1', '2', '3']) expect((await tom.say(chat, content)).status).toBe(201);
  const [first] = await received(1);
  expect([held.length, held[0].closed]).toEqual([1, false]);
  answer = (response) => response.end('{}');
  answer(held[0]);
  const contents = [first, ...(await received(1))]
    .flatMap(({ body }) => JSON.parse(body).batch)
    .filter(({ channel }) => channel === `private-message-creation-channel.${lea.id}`)
    .map(({ data }) => JSON.parse(data).message.content);
  expect(contents).toEqual(['1', '2', '3']);
});

test('two members whose events Pusher refused are made to catch up once it is back', async () => {
  answer = (response) => response.writeHead(500).end();
  expect((await tom.say(chat, 'Lost')).status).toBe(201);
  expect(await received(1)).toMatchObject([{ path: '/apps/42/batch_events' }]);
  answer = (response) => response.end('{}');
  expect((await received(2)).map(({ path }) => path).sort()).toEqual([lea, tom].map(ending).sort());
  expect(site.printed.filter((line) => line.includes('Pusher'))).toEqual([
    'Live events do not reach Pusher: Unexpected status code 500.',
  ]);
});

test('a site over its quota logs why, and asks ever less often, however much its members write', async () => {
  const times = [];
  answer = (response) => {
    times.push(performance.now());
    response.writeHead(403).end('Over quota\n');
  };
  while (times.length < 3) {
    expect((await tom.say(chat, 'Hello?')).status).toBe(201);
    await setTimeout(500);
  }
  expect(times[1] - times[0]).toBeGreaterThan(1900);
  expect(times[2] - times[1]).toBeGreaterThan(3900);
  expect(site.printed.filter((line) => line.includes('403'))).toEqual([
    'Live events do not reach Pusher: Unexpected status code 403 (Over quota).',
  ]);
}, 30_000);
