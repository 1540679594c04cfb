import { fileURLToPath } from 'node:url';
import { knownMigrations } from '../database/version';
import { Client } from '../testing/client';
import { runSql, serving, usePlaces } from '../testing/places';
import { PASSWORD } from '../testing/test-site';
import { restore } from './restore';

const places = usePlaces();
const BACKUP = fileURLToPath(new URL('version-1.0.0.tar.gz', import.meta.url));
const LEA = `users u where u.email = 'lea@example.org'`;

test('a message just sent, an address just changed and an open report lose nothing to an upgrade', async () => {
  const place = await places.create();
  await restore(place, BACKUP, { known: knownMigrations().slice(0, 2) });
  await runSql(
    place,
    `insert into idempotency_keys select u.id, '/api/messages one', json_build_object(
      'id', m.id, 'conversation_id', m.conversation_id, 'sender_id', u.id, 'content', m.content, 'message_type', 'text',
      'image_url', null, 'reply_message', null, 'created_at', '2026-01-01T00:00:00.000Z'
    ), now() + interval '1 hour' from messages m, ${LEA} and m.sender_id = u.id limit 1`,
    `insert into idempotency_keys select u.id, '/api/announces one', '{"id": 999}', now() + interval '1 hour' from ${LEA}`,
    `insert into email_links (token_hash, user_id, purpose, email, expires_at)
      select 'hash', u.id, 'recover-account', 'old@example.org', now() + interval '6 days' from ${LEA}`,
    `insert into contact_submissions (name, email, message, created_at) values
      ('X', 'old@example.org', 'Before', now() - interval '2 days'), ('X', 'old@example.org', 'After', now())`,
    `insert into reports (subject_type, subject_id, subject_title, reporter_id, member_id, reason)
      select 'announce', c.announce_id, 'Pilea', c.creator_id, c.receiver_id, 'Vente' from conversations c`,
    `update users u set role = 'moderator' where u.email = 'lea@example.org'`,
  );

  await serving(place, async ({ url }) => {
    const login = { email: 'lea@example.org', password: PASSWORD };
    const lea = new Client(url, (await new Client(url).post('/users/login', login)).body.token);
    const { result: sent } = (await lea.get('/attempts?route=/messages&key=one')).body;
    const { conversation_id, id } = sent;
    const repeat = await lea.post(
      '/messages',
      { conversation_id, content: '?' },
      { 'idempotency-key': 'one' },
    );
    expect(repeat.body).toEqual({ ...sent, idempotency_key: 'one' });
    const { body: messages } = await lea.get(`/conversations/${conversation_id}/messages`);
    expect(messages.filter((message) => message.idempotency_key === 'one')).toMatchObject([{ id }]);
    expect((await lea.get('/attempts?route=/announces&key=one')).body).toEqual({
      stored: true,
      result: null,
    });
    const { contact_submissions: letters } = (await lea.get('/user/export')).body;
    expect(letters.filter(({ email }) => email === 'old@example.org')).toMatchObject([{ message: 'Before' }]);

    expect((await lea.get('/site')).body.name).toBe('Bouture');
    expect((await lea.send('PUT', '/site', { name: 'Les Mains vertes' })).body.name).toBe('Les Mains vertes');

    const [post] = (await lea.get('/user/announces')).body;
    await lea.delete(`/announces/${post.id}`);
    const [copy] = (await lea.get('/moderation/reports')).body[0].evidence.posts;
    expect(copy).toMatchObject({ description: post.description, postal_code: post.postal_code });
    expect((await lea.get(copy.images[0])).status).toBe(200);
  });
}, 120_000);

test('posts keep their order through an upgrade, and only one that was never public enters as new', async () => {
  const place = await places.create();
  await restore(place, BACKUP, { known: knownMigrations().slice(0, 2) });
  await runSql(
    place,
    `insert into announces (user_id, title, description, category, city, country, postal_code, picture, status,
        sort_title, search, created_at, updated_at)
      select (select id from users where email <> 'lea@example.org' limit 1), title, '', 'Indoor Plants', '', '', '', '',
        status, '', '', written::timestamptz, changed::timestamptz
      from (values ('Third', 'accepted', '2020-03-01', '2020-03-02'), ('First', 'accepted', '2020-01-01', '2020-06-01'),
        ('Edited', 'pending', '2020-02-01', '2020-07-01'), ('Waiting', 'pending', '2019-01-01', '2019-01-01')
      ) as post (title, status, written, changed)`,
    `update users set role = 'moderator' where email = 'lea@example.org'`,
  );

  await serving(place, async ({ url }) => {
    const login = { email: 'lea@example.org', password: PASSWORD };
    const lea = new Client(url, (await new Client(url).post('/users/login', login)).body.token);
    for (const { id, updated_at } of (await lea.get('/moderation/announces')).body) {
      await lea.post(`/moderation/announces/${id}`, { status: 'accepted', updated_at });
    }
    const titles = (await lea.get('/announces/accepted?sort=oldest')).body.map(({ title }) => title);
    expect([...titles.slice(0, 3), titles.at(-1)]).toEqual(['First', 'Edited', 'Third', 'Waiting']);
  });
}, 120_000);
