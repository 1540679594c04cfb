import { jest } from '@jest/globals';
import AdmZip from 'adm-zip';
import { eq } from 'drizzle-orm';
import { form } from '../../testing/client';
import { leaveDataEverywhere } from '../../testing/guards/table';
import { photo } from '../../testing/pictures';
import { PLANT, useTestSite } from '../../testing/test-site';
import { FEATURES } from '..';
import { alertMailings, alertMatches } from '../alerts/tables';
import { announces } from '../announces/tables';
import { blocks, messages } from '../chat/tables';
import { contactSubmissions } from '../contact/tables';
import { digests } from '../digest/tables';
import { reports } from '../reports/tables';
import { adoptions } from '../trust/tables';
import { exportAsJson } from './export-files';
import { exportSchemaOf } from './export-records';
import { BATCH } from './personal-data';
import { readAccount } from './queries';

const site = useTestSite({ MODERATION: 'auto' });
const PERSONAL_DATA = Object.assign({}, ...FEATURES.map(({ personalData }) => personalData?.tables));
const write = (email, message) => site.guest.post('/contact-submissions', { name: 'X', email, message });

afterEach(() => jest.restoreAllMocks());

/** The columns that hold a member's id or an address, as the database itself lists them. */
function personalColumns() {
  return site.query(`
    select k.conrelid::regclass::text as "table", a.attname as "column", 'id' as holds
    from pg_constraint k join pg_attribute a on a.attrelid = k.conrelid and a.attnum = any(k.conkey)
    where k.confrelid = 'users'::regclass
    union all
    select table_name::text, column_name::name, 'email' from information_schema.columns
    where table_schema = current_schema() and column_name like '%email'`);
}

async function tablesNaming(person) {
  const tables = new Set();
  for (const { table, column, holds } of await personalColumns()) {
    const rows = await site.query(`select 1 from ${table} where ${column} = '${person[holds]}'`);
    if (rows.length > 0) tables.add(table);
  }
  return [...tables].sort();
}

/** Léa has left a trace in every table, and Tom has left some about Léa. */
async function busyMember() {
  const { db } = site.services;
  const [lea, tom, zoe] = [await site.member('Lea'), await site.member('Tom'), await site.member('Zoe')];
  const body = form({ ...PLANT, title: '<script>Pilea</script>', image: await photo() });
  const post = (await lea.post('/announces', body, { 'idempotency-key': 'one' })).body;
  const chat = await site.connect(tom, lea, post.id);
  await tom.post('/messages', { conversation_id: chat.id, content: 'Est-il libre ?' });
  await lea.post('/messages', form({ conversation_id: chat.id, content: 'Le voici', image: await photo() }));
  const elsewhere = await site.connect(zoe, tom);
  await zoe.post('/messages', { conversation_id: elsewhere.id, content: 'not-for-lea' });
  await db.insert(blocks).values([
    { blockerId: lea.id, blockedId: zoe.id },
    { blockerId: zoe.id, blockedId: lea.id },
  ]);
  const subject = {
    subjectType: 'conversation',
    subjectId: chat.id,
    subjectTitle: 'Pilea',
    closedAt: new Date(),
  };
  await db.insert(reports).values([
    { ...subject, reporterId: lea.id, memberId: tom.id, reason: 'Insistant' },
    { ...subject, reporterId: tom.id, memberId: lea.id, reason: 'not-for-lea' },
  ]);
  await db.insert(digests).values({ userId: lea.id });
  const { body: alert } = await lea.post('/user/alerts', { q: 'pivoine' });
  await db.insert(alertMatches).values({ alertId: alert.id, announceId: elsewhere.announce.id });
  await db.insert(alertMailings).values({ userId: lea.id });
  await db.insert(adoptions).values({ conversationId: chat.id, giverId: lea.id, adopterId: tom.id });
  await site.query(
    `insert into push_subscriptions select id, user_id, id, '', '' from sessions where user_id = ${lea.id}`,
  );
  await leaveDataEverywhere(lea, site);
  await write(tom.email, 'not-for-lea');
  return { lea, tom, post, chat };
}

test('a developer who adds a table about members must say what export and deletion do with it', async () => {
  const tables = new Set((await personalColumns()).map(({ table }) => table));
  expect(Object.keys(PERSONAL_DATA).sort()).toEqual([...tables].sort());
});

describe('exporting', () => {
  test('a member gets all that is hers, and nothing that is someone else’s', async () => {
    const { lea, tom, post } = await busyMember();
    const { body } = await lea.get('/user/export');
    expect(exportSchemaOf(FEATURES).parse(body)).toEqual(body);
    for (const {
      export: { as },
    } of Object.values(PERSONAL_DATA)) {
      if (as) expect([as, [body[as] ?? []].flat().length]).toEqual([as, 1]);
    }
    expect(body).toMatchObject({
      profile: { email: lea.email, unread_mail: true },
      announces: [{ title: post.title, images: [post.image] }],
      conversations: [
        { with: { name: 'Tom' }, messages: [{ content: 'Est-il libre ?' }, { sender_id: lea.id }] },
      ],
      blocks: [{ member: { name: 'Zoe' } }],
      reports: [{ reason: 'Insistant' }],
      contact_submissions: [{ message: 'Merci !' }],
    });
    for (const secret of ['not-for-lea', tom.email, 'zoe@', '$argon2']) {
      expect(JSON.stringify(body)).not.toContain(secret);
    }
    expect((await site.guest.get(body.conversations[0].messages[1].image)).status).toBe(200);
  });

  test('a member’s export leads to the photos of a post that is not public', async () => {
    const lea = await site.member('Lea');
    const { image } = await site.post(lea);
    await site.services.db.update(announces).set({ status: 'rejected' });
    const [{ images }] = (await lea.get('/user/export')).body.announces;
    expect([(await lea.get(image)).status, (await lea.get(images[0])).status]).toEqual([404, 200]);
  });

  test('her archive holds every photo, and a page on which what was typed stays text', async () => {
    const { lea, post } = await busyMember();
    const { body, headers } = await lea.get('/user/export?format=zip', { 'accept-language': 'fr' });
    expect(headers.get('content-disposition')).toBe('attachment; filename="bouture.zip"');
    const zip = new AdmZip(body);
    const data = JSON.parse(zip.readAsText('data.json'));
    const photos = [data.announces[0].images[0], data.conversations[0].messages[1].image];
    expect(zip.getEntries().map(({ entryName }) => entryName)).toEqual([
      'index.html',
      'data.json',
      ...photos,
    ]);
    expect(zip.readFile(photos[0])).toEqual((await site.guest.get(post.image)).body);

    const page = zip.readAsText('index.html');
    for (const text of [
      'Mes données',
      '&#60;script&#62;Pilea',
      'Le voici',
      'Insistant',
      'Merci',
      ...photos,
    ]) {
      expect(page).toContain(text);
    }
    expect(page).not.toContain('<script');
  });

  test('a long chat comes whole and in order, and is read only as fast as the member downloads', async () => {
    const { db } = site.services;
    const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
    const { id: conversationId } = await site.connect(tom, lea);
    const texts = Array.from({ length: 3 * BATCH }, (_, index) => `${index} ${'é'.repeat(1000)}`);
    await db.insert(messages).values(texts.map((content) => ({ conversationId, senderId: tom.id, content })));

    const chunks = [];
    for await (const chunk of exportAsJson(site.services, await readAccount(db, lea.id))) {
      if (chunks.push(chunk) === 1) {
        await db
          .update(messages)
          .set({ content: 'late' })
          .where(eq(messages.content, texts.at(-1)));
      }
    }
    const { messages: exported } = JSON.parse(Buffer.concat(chunks).toString()).conversations[0];
    expect(exported.map(({ content }) => content)).toEqual(texts.with(-1, 'late'));
  });

  test('an archive that the storage cuts short does not pass for a whole one', async () => {
    const lea = await site.member('Lea');
    await site.post(lea);
    jest.spyOn(site.services.store, 'read').mockRejectedValue(new Error('The storage is away'));
    const status = await lea.get('/user/export?format=zip').then(
      (answer) => answer.status,
      () => 'cut',
    );
    expect([500, 'cut']).toContain(status);
  });

  test('a member exports ten times an hour', async () => {
    const lea = await site.register('Lea');
    const answers = await Promise.all(Array.from({ length: 11 }, () => lea.get('/user/export')));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), 429]);
  });
});

test('whoever registers someone else’s address neither reads nor deletes what was sent from it', async () => {
  await write('lea@example.org', 'Confidentiel');
  const squatter = await site.register('Lea');
  expect((await squatter.get('/user/export')).body.contact_submissions).toEqual([]);
  expect((await site.leave(squatter)).status).toBe(204);
  expect(await site.services.db.$count(contactSubmissions)).toBe(1);
});

describe('deleting an account', () => {
  test('a member who leaves is gone from every table not listed as kept, and her address is free', async () => {
    const { lea } = await busyMember();
    const listed = Object.keys(PERSONAL_DATA).filter((table) => !['events', 'site_profile'].includes(table));
    expect(await site.leave(lea, 'Wrong1!')).toMatchObject({ status: 422, body: { code: 'wrong_password' } });
    expect(await tablesNaming(lea)).toEqual(listed.sort());

    expect((await site.leave(lea)).status).toBe(204);
    const kept = listed.filter((table) => PERSONAL_DATA[table].deletion !== 'erased' && table !== 'users');
    expect(await tablesNaming(lea)).toEqual(kept);
    expect(await site.services.db.$count(alertMatches)).toBe(0);
    expect(JSON.stringify(await readAccount(site.services.db, lea.id))).not.toMatch(/lea|argon/i);
    expect(await site.files('pictures')).toEqual([]);
    expect((await lea.get('/user')).status).toBe(401);
    const again = await site.register('Lea');
    expect((await again.get('/user/export')).body).toMatchObject({ announces: [], conversations: [] });
  });

  test('her sockets close, and the other party sees at once a former member, whose words stay', async () => {
    const { lea, tom, chat } = await busyMember();
    const [end, deliver] = [jest.fn(), jest.fn()];
    const { hub } = site.services.push;
    hub.subscribe(lea.id, { channel: '', end });
    hub.subscribe(tom.id, { channel: `private-conversations-channel.${tom.id}`, deliver });
    await site.leave(lea);

    expect(end).toHaveBeenCalled();
    expect(JSON.parse(JSON.parse(deliver.mock.lastCall[0]).data).conversation).toMatchObject({
      id: chat.id,
      receiver: { deleted: true, name: expect.not.stringContaining('Lea') },
      announce: { deleted: true },
    });
    const { body } = await tom.get(`/conversations/${chat.id}/messages`);
    expect(body.map(({ content }) => content)).toEqual(['Est-il libre ?', 'Le voici']);
  });

  test('a post that she was uploading as she left does not stay', async () => {
    const lea = await site.member('Lea');
    const { db, store } = site.services;
    const writeFile = store.write.bind(store);
    let leaving;
    jest.spyOn(store, 'write').mockImplementation(async (...file) => {
      await (leaving ??= site.leave(lea));
      await writeFile(...file);
    });
    await lea.post('/announces', form({ ...PLANT, image: await photo() }), { 'idempotency-key': 'one' });

    expect((await leaving).status).toBe(204);
    expect(await db.$count(announces)).toBe(0);
    expect(await tablesNaming(lea)).toEqual([]);
    expect(await site.files('pictures')).toEqual([]);
  });

  test('of the last two moderators, who leave together, one has to stay', async () => {
    const moderators = [await site.member('Iris', 'moderator'), await site.member('Hugo', 'moderator')];
    const answers = await Promise.all(moderators.map((moderator) => site.leave(moderator)));
    expect(answers.map(({ body, status }) => body.code ?? status).sort()).toEqual([204, 'last_moderator']);
  });
});
