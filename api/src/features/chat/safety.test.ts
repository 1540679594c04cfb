import { jest } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import { users } from '../../auth/tables';
import { fromNow, MINUTE } from '../../system/durations';
import { form } from '../../testing/client';
import { photo } from '../../testing/pictures';
import { PLANT, useTestSite } from '../../testing/test-site';
import { updateAccount } from '../accounts/queries';
import { announces } from '../announces/tables';
import { reports } from '../reports/tables';
import { openConversation } from './conversations';
import { forgetMemberInChats } from './forget-member';
import { addMessage } from './messages';
import { remindOfUnread } from './reminders';
import { blocks, conversations, messages } from './tables';

const site = useTestSite();
let db, lea, tom, chat;

const show = async (person, content = '') =>
  (await person.post('/messages', form({ conversation_id: chat.id, content, image: await photo() }))).body;
const view = async (person, { id } = chat) => (await person.get(`/conversations/${id}`)).body;
const block = (person, other) => person.post('/user/blocks', { member_id: other.id });
const leave = ({ id }) =>
  site.write(async (tx) => {
    await forgetMemberInChats(tx, id);
    await updateAccount(tx, id, { deletedAt: new Date() });
  });

beforeEach(async () => {
  db = site.services.db;
  [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  chat = await site.connect(tom, lea);
});

afterEach(() => jest.restoreAllMocks());

test('a member may ask for a reserved plant but not for a given one, whose conversations go on', async () => {
  const [zoe, max] = [await site.member('Zoe'), await site.member('Max')];
  await db.update(announces).set({ availability: 'reserved' });
  expect((await site.connect(zoe, lea, chat.announce.id)).announce.availability).toBe('reserved');

  await db.update(announces).set({ availability: 'given' });
  expect((await site.connect(max, lea, chat.announce.id)).code).toBe('already_given');
  expect(await site.connect(tom, lea, chat.announce.id)).toMatchObject({
    id: chat.id,
    announce: { availability: 'given' },
  });
  expect((await tom.say(chat, 'Merci !')).status).toBe(201);
});

test('a member who writes to a suspended one is refused as after a block, until the suspension is lifted', async () => {
  await updateAccount(db, lea.id, { suspendedAt: new Date() });
  expect(await tom.say(chat, 'Bonjour ?')).toMatchObject({
    status: 422,
    body: { code: 'member_unreachable', message: 'This member is no longer available.' },
  });
  expect(await view(tom)).toMatchObject({ announce: { image: null }, last_message: null });
  await updateAccount(db, lea.id, { suspendedAt: null });
  expect((await tom.say(chat, 'Bonjour ?')).status).toBe(201);
});

test.each([
  ['was deleted', (id) => lea.delete(`/announces/${id}`)],
  ['was taken down', () => db.update(announces).set({ status: 'rejected' })],
  ['lost its owner to a suspension', () => updateAccount(db, lea.id, { suspendedAt: new Date() })],
])(
  'a member who connects to a post that %s is told only that it is no longer available',
  async (_case, withdraw) => {
    const id = await site.listed(lea);
    await withdraw(id);
    expect(await site.connect(tom, lea, id)).toEqual({
      code: 'post_unavailable',
      message: 'This post is no longer available.',
    });
  },
);

test('a chat shows no broken photo while an edit of its post awaits review', async () => {
  await lea.send('PUT', `/announces/${chat.announce.id}`, { title: 'Monstera' });
  expect((await view(tom)).announce).toMatchObject({ image: null, hidden: true, title: 'Pilea' });
});

test('a photo that was taken down stays out of the chat until a moderator accepts the post again', async () => {
  const iris = await site.member('Iris', 'moderator');
  const path = `/announces/${chat.announce.id}`;
  const decide = async (status) =>
    iris.post(`/moderation${path}`, { status, updated_at: (await iris.get(path)).body.updated_at });
  await decide('rejected');
  expect((await lea.send('PUT', path, form({ ...PLANT, city: 'Menton' }))).body.status).toBe('pending');
  expect((await view(tom)).announce).toMatchObject({ image: null, hidden: true, title: 'Pilea' });
  await decide('accepted');
  expect((await view(tom)).announce).toMatchObject({ image: chat.announce.image, hidden: false });
});

describe('blocking', () => {
  test('neither member writes or connects until the block is lifted, and only the blocker is told of it', async () => {
    const other = await site.connect(lea, tom);
    const publish = jest.spyOn(site.services.push, 'publish');
    const answers = await Promise.all([block(lea, tom), block(lea, tom)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect(publish.mock.calls.map(([to, , , { conversation }]) => [to, conversation.blocked])).toEqual([
      [lea.id, true],
      [lea.id, true],
    ]);
    expect((await view(tom)).blocked).toBe(false);
    expect((await tom.get('/user/blocks')).body).toEqual([]);

    const refusal = { code: 'member_unreachable', message: 'This member is no longer available.' };
    expect(await tom.say(chat, 'Allô')).toMatchObject({ status: 422, body: refusal });
    expect((await tom.say(other, 'Allô')).body).toEqual(refusal);
    expect(await site.connect(tom, lea)).toEqual(refusal);
    expect((await lea.say(chat, 'Allô')).body.code).toBe('member_blocked');
    expect((await site.connect(lea, tom)).code).toBe('member_blocked');

    await tom.delete(`/user/blocks/${lea.id}`);
    expect((await tom.say(chat, 'Allô')).status).toBe(422);
    await lea.delete(`/user/blocks/${tom.id}`);
    expect((await view(lea)).blocked).toBe(false);
    expect((await tom.say(chat, 'Allô')).status).toBe(201);
  });

  test('a member finds whom she blocked, the latest first, and learns no stranger’s name', async () => {
    const zoe = await site.member('Zoe');
    expect([(await block(lea, zoe)).status, (await block(lea, lea)).status]).toEqual([404, 404]);
    await site.connect(zoe, lea);
    await block(lea, tom);
    await block(lea, zoe);
    expect(await lea.pages('/user/blocks?size=1')).toEqual([
      [{ id: zoe.id, name: 'Zoe', blocked_at: expect.any(String) }],
      [{ id: tom.id, name: 'Tom', blocked_at: expect.any(String) }],
    ]);
  });
});

describe('reminders', () => {
  const remind = () => remindOfUnread(site.services, new AbortController().signal);
  const wrote = (sender, minutesAgo, { id } = chat) =>
    site.write((tx) =>
      addMessage(tx, {
        conversationId: id,
        senderId: sender.id,
        content: 'Secret',
        createdAt: fromNow(-minutesAgo * MINUTE),
      }),
    );
  const reminders = async ({ email }) => {
    await remind();
    return (await site.mailsTo(email)).filter(({ text }) => text.includes('/conversations'));
  };

  test('a member is not mailed about a suspended sender, and is about his next message once he is back', async () => {
    await wrote(tom, 11);
    await updateAccount(db, tom.id, { suspendedAt: new Date() });
    expect(await reminders(lea)).toEqual([]);
    await updateAccount(db, tom.id, { suspendedAt: null });
    await wrote(tom, 11);
    expect(await reminders(lea)).toHaveLength(1);
  });

  test('a member is mailed once for a conversation, after ten minutes, and again only once she has read it', async () => {
    await wrote(tom, 9);
    expect(await reminders(lea)).toEqual([]);
    await lea.post(`/conversations/${chat.id}/read`);

    await wrote(tom, 11);
    await wrote(tom, 1);
    await Promise.all([remind(), remind()]);
    await wrote(tom, 11);
    const [mail, ...others] = await reminders(lea);
    expect(others).toEqual([]);
    expect(mail.subject).toBe('New messages about “Pilea”');
    expect(mail.text).toContain('Tom sent you 2 messages');
    expect(mail.text).toContain(`${site.guest.url}/conversations?id=${chat.id}`);
    expect(mail.text).not.toContain('Secret');
    expect(await reminders(tom)).toEqual([]);

    await lea.post(`/conversations/${chat.id}/read`);
    await wrote(tom, 11);
    expect(await reminders(lea)).toHaveLength(2);
  });

  test.each([
    ['a form', () => new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })],
    ['a multipart form', () => form({ 'List-Unsubscribe': 'One-Click' })],
  ])(
    'a member’s mail program stops her reminders, and hers alone, with %s and no login',
    async (_kind, body) => {
      await wrote(tom, 11);
      const [{ headers, text }] = await reminders(lea);
      const header = (name) => headers.find(({ key }) => key === name).value;
      expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
      const url = header('list-unsubscribe').slice(1, -1);
      expect(text).toContain(url);
      const wanted = () =>
        Promise.all([lea, tom].map(async (one) => (await one.get('/user')).body.unread_mail));
      const click = async (address) => (await fetch(address, { method: 'POST', body: body() })).status;

      const opened = await fetch(url, { redirect: 'manual' });
      expect(opened.headers.get('location')).toBe(`/auth/unsubscribe${new URL(url).search}`);
      expect(await click(url.replace(`unread.${lea.id}.`, `unread.${tom.id}.`))).toBe(422);
      expect(await click(url.slice(0, -5))).toBe(422);
      expect(await wanted()).toEqual([true, true]);

      expect([await click(url), await click(url)]).toEqual([204, 204]);
      expect(await wanted()).toEqual([false, true]);
    },
  );

  test('a member is mailed in her language, and never the name of someone who has left', async () => {
    await updateAccount(db, tom.id, { language: 'fr' });
    await wrote(lea, 11);
    await leave(lea);
    expect(await reminders(tom)).toMatchObject([
      { text: expect.stringContaining('Un ancien membre vous a envoyé un message') },
    ]);
  });

  test.each([
    ['has read it', () => lea.post(`/conversations/${chat.id}/read`)],
    ['turned these mails off', () => updateAccount(db, lea.id, { unreadMail: false })],
    ['is suspended', () => updateAccount(db, lea.id, { suspendedAt: new Date() })],
    ['has left', () => leave(lea)],
    ['blocked its sender', () => block(lea, tom)],
  ])('a member who %s is not mailed about a message', async (_case, act) => {
    await wrote(tom, 11);
    await act();
    const queue = jest.spyOn(site.services.mailer, 'queue');
    await remind();
    expect(queue).not.toHaveBeenCalled();
  });

  test('after a run that died half-way, each member of a long backlog still gets one mail', async () => {
    await wrote(tom, 11);
    await db.execute(sql`
      insert into conversations (announce_id, announce_snapshot, creator_id, receiver_id, receiver_unread, receiver_remind_at)
      select -n, announce_snapshot, creator_id, receiver_id, 1, receiver_remind_at from conversations, generate_series(1, 100) n`);
    const { mailer } = site.services;
    const real = mailer.queue.bind(mailer);
    jest.spyOn(mailer, 'queue').mockImplementationOnce(real).mockRejectedValueOnce(new Error('Died'));
    await expect(remind()).rejects.toThrow('Died');
    expect(await reminders(lea)).toHaveLength(101);
  });
});

describe('a member who leaves', () => {
  test('takes her pictures, her place and her blocks, and leaves her texts to the other party, who cannot answer', async () => {
    const [leas, toms] = [await show(lea, 'La voici'), await show(tom)];
    await block(lea, tom);
    await block(tom, lea);
    const publish = jest.spyOn(site.services.push, 'publish');
    await leave(lea);
    const toTom = publish.mock.calls.filter(([viewerId]) => viewerId === tom.id);
    expect(toTom.map(([, , , { conversation }]) => conversation.id)).toEqual([chat.id]);

    expect((await tom.get(`/conversations/${chat.id}/messages`)).body).toEqual([
      { ...leas, image_url: null },
      toms,
    ]);
    expect((await site.guest.get(leas.image_url)).status).toBe(404);
    expect((await site.guest.get(toms.image_url)).status).toBe(200);
    expect(await view(tom)).toMatchObject({
      receiver: { name: '', deleted: true },
      announce: { title: 'Pilea', city: '', country: '', postal_code: '' },
    });
    expect(await tom.say(chat, 'Allô')).toMatchObject({ status: 422, body: { code: 'member_left' } });
    expect((await block(tom, lea)).body.code).toBe('member_left');
    expect(await db.$count(blocks)).toBe(0);
  });

  test('at the same time as the other party leaves nothing of their conversation', async () => {
    const zoe = await site.member('Zoe');
    const kept = await site.write((tx) =>
      openConversation(tx, { announceId: chat.announce.id, creatorId: zoe.id, receiverId: lea.id }),
    );
    const { id } = await show(lea);
    await tom.post('/messages', { conversation_id: chat.id, content: 'Belle !', reply_message_id: id });
    await Promise.all([leave(lea), leave(tom)]);

    expect(await db.select({ id: conversations.id }).from(conversations)).toEqual([{ id: kept.id }]);
    expect(await db.$count(messages)).toBe(0);
    expect(await site.files('pictures')).toEqual([]);
  });
});

test('a moderator reads a conversation only while its report is open, and marks nothing read', async () => {
  const iris = await site.member('Iris', 'moderator');
  const path = `/moderation/conversations/${chat.id}`;
  const statuses = async () => [(await iris.get(path)).status, (await iris.get(`${path}/messages`)).status];
  const sent = [await show(tom), (await tom.say(chat, 'Payez')).body];
  const report = {
    subjectId: chat.id,
    subjectTitle: 'Pilea',
    reporterId: lea.id,
    memberId: tom.id,
    reason: 'Vente',
  };
  await db.insert(reports).values({ ...report, subjectType: 'announce' });
  expect(await statuses()).toEqual([404, 404]);

  await db.insert(reports).values({ ...report, subjectType: 'conversation' });
  expect((await iris.get(path)).body).toMatchObject({
    creator: { name: 'Tom' },
    receiver: { name: 'Lea' },
    reports: [{ reporter_id: lea.id, reason: 'Vente' }],
  });
  const [[text], [picture]] = await iris.pages(`${path}/messages?size=1`);
  expect([text, { ...picture, image_url: sent[0].image_url }]).toEqual([sent[1], sent[0]]);
  expect((await site.guest.get(picture.image_url)).status).toBe(200);
  expect(Number(picture.image_url.split('/').at(-2)) - Date.now() / 1000).toBeLessThanOrEqual(7200);

  await db.update(users).set({ role: 'moderator' }).where(eq(users.id, tom.id));
  expect((await tom.get(path)).status).toBe(404);
  expect((await view(lea)).unread_count).toBe(2);

  await db.update(reports).set({ closedAt: new Date() }).where(eq(reports.subjectType, 'conversation'));
  expect(await statuses()).toEqual([404, 404]);
});
