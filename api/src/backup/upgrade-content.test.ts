import { fileURLToPath } from 'node:url';
import { withConnection } from '../database/command-connection';
import { knownMigrations } from '../database/version';
import { Client } from '../testing/client';
import { runSql, serving, usePlaces } from '../testing/places';
import { PASSWORD } from '../testing/test-site';
import { backUp } from './backup';
import { restore } from './restore';

const places = usePlaces();
const RELEASED = knownMigrations().slice(0, 2);

test('a backup of version 1.0.0 has its twin categories merged and its plants named, and loses no article or event', async () => {
  const [old, place, file] = [await places.create(), await places.create(), places.file('old.tar.gz')];
  await restore(old, fileURLToPath(new URL('version-1.0.0.tar.gz', import.meta.url)), { known: RELEASED });
  await runSql(
    old,
    `insert into article_categories (id, name) values (1, 'ete'), (2, 'Été'), (3, 'ÉTÉ'),
      (4, 'Plantes d''intérieur'), (5, 'Indoor Plants'), (6, 'plantes a fleurs'), (7, 'Semis')`,
    `insert into articles (category_id, title, content, search)
      select id, 'Article', 'Texte', 'texte' from unnest(array[1, 2, 2, 4, 4, 5, 6]) id`,
    `insert into events (title, description, event_date, time_zone, location, organized_by, organizer_email, search)
      select 'Troc', '', '2037-03-29T00:30Z', zone, '', '', 'a@example.org', ''
      from unnest(array['Europe/Paris', 'America/Toronto', 'Europe/Unknown']) zone`,
    `insert into idempotency_keys select u.id, '/api/events one', json_build_object(
      'id', e.id, 'title', e.title, 'description', '', 'image', null, 'event_date', '2037-03-29T00:30:00.000Z',
      'time_zone', e.time_zone, 'location', '', 'organized_by', '', 'organizer_email', '', 'updated_at', '2026-01-01T00:00:00.000Z'
    ), now() + interval '1 hour' from events e, users u where e.time_zone = 'Europe/Paris'`,
    `update announces set title = 'Laurier-rose', city = 'Paris', postal_code = '75000', town = null`,
    `insert into idempotency_keys select user_id, '/api/announces one', json_build_object(
      'id', id, 'title', title, 'description', '', 'category', category, 'city', '', 'country', '', 'postal_code', '',
      'image', '', 'images', json_build_array(), 'availability', availability, 'status', status, 'rejection_reason', null,
      'created_at', '2026-01-01T00:00:00.000Z', 'updated_at', '2026-01-01T00:00:00.000Z', 'user', json_build_object('id', 1, 'name', '')
    ), now() + interval '1 hour' from announces`,
    `update users set role = 'moderator'`,
  );
  await backUp(old, file);
  await restore(place, file);

  const ends = await withConnection(place, (query) => query('select upcoming_until from events order by id'));
  expect(ends.map((row) => row.upcoming_until.toISOString().slice(0, 16))).toEqual([
    '2037-03-29T22:00',
    '2037-03-29T04:00',
    '2037-03-30T00:30',
  ]);
  await serving(place, async ({ url }) => {
    const login = { email: 'lea@example.org', password: PASSWORD };
    const lea = new Client(url, (await new Client(url).post('/users/login', login)).body.token);
    expect((await lea.get('/moderation/article-categories')).body).toEqual([
      { id: 2, name: 'Été', articles_count: 3 },
      { id: 4, name: 'Indoor Plants', articles_count: 3 },
      { id: 6, name: 'Flowering Plants', articles_count: 1 },
      { id: 7, name: 'Semis', articles_count: 0 },
    ]);
    expect((await lea.get('/articles?q=flowering')).body).toHaveLength(1);
    expect((await lea.get('/announces/accepted?q=oleander&near=Paris&radius_km=5')).body).toMatchObject([
      { plant: { latin: 'Nerium oleander' } },
    ]);
    expect((await lea.get('/attempts?route=/announces&key=one')).body.result).toMatchObject({ plant: null });
    expect((await lea.get('/attempts?route=/events&key=one')).body.result).toMatchObject({ end_date: null });
  });
}, 180_000);
