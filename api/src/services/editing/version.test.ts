import { jest } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { events } from '../../features/events/tables';
import { formOf } from '../../testing/guards/table';
import { photo } from '../../testing/pictures';
import { PLANT, useTestSite } from '../../testing/test-site';

const site = useTestSite();
const ARTICLE = { title: 'Arroser', content: 'Peu.', category: 'Entretien' };
const EVENT = {
  title: 'Atelier',
  description: 'Des boutures.',
  date: '2027-10-31',
  time: '02:30',
  time_zone: 'Europe/Brussels',
  location: 'Liège',
  organized_by: 'Le jardin',
  organizer_email: 'jardin@example.org',
};
let iris;

const put = (path, body) => iris.send('PUT', path, body);
const create = async (route, fields) =>
  (await iris.post(route, formOf({ ...fields, image: await photo() }))).body;

async function publishedPost() {
  const { id, updated_at } = await create('/announces', { ...PLANT, images: [await photo()] });
  return (await iris.post(`/moderation/announces/${id}`, { status: 'accepted', updated_at })).body;
}

beforeEach(async () => {
  iris = await site.member('Iris', 'moderator');
});

afterEach(() => jest.restoreAllMocks());

describe.each([
  ['/announces', 'description', PLANT, () => create('/announces', PLANT)],
  ['/articles', 'title', ARTICLE, () => create('/articles', ARTICLE)],
  ['/events', 'title', EVENT, () => create('/events', EVENT)],
  ['/users', 'name', { name: 'Iris', email: 'iris@example.org' }, async () => (await iris.get('/user')).body],
])('an edit under %s', (route, field, whole, make) => {
  let item, path;
  const read = async () => (await iris.get(route === '/users' ? '/user' : path)).body;

  beforeEach(async () => {
    item = await make();
    path = `${route}/${item.id}`;
  });

  test('a member who sends one field changes that one, and cannot empty it', async () => {
    const { body } = await put(path, { [field]: 'Autre' });
    expect(body).toEqual({ ...item, [field]: 'Autre', updated_at: body.updated_at });
    expect(body.updated_at > item.updated_at).toBe(true);
    expect((await put(path, { [field]: ' ' })).body.errors).toEqual({ [field]: ['This field is required.'] });
    expect(await read()).toEqual(body);
  });

  test('a member on a stale page overwrites nothing, and one who repeats an edit is not refused', async () => {
    const edit = (value) => put(path, { [field]: value, updated_at: item.updated_at });
    const { body: saved } = await edit('Portable');
    expect(await edit('Téléphone')).toMatchObject({ status: 409, body: { code: 'edited_meanwhile' } });
    expect(await edit('Portable')).toMatchObject({ status: 200, body: saved });
    expect(await read()).toEqual(saved);
  });

  test('a member who saves without a change keeps the version', async () => {
    for (const body of [{}, whole]) expect((await put(path, body)).body).toEqual(item);
  });
});

test('an owner who saves a published post unchanged leaves it published, and nobody hears of it', async () => {
  const post = await publishedPost();
  await site.connect(await site.member('Tom'), iris, post.id);
  const publish = jest.spyOn(site.services.push, 'publish');
  const images = post.images.map((path) => `${path}?w=320`);
  expect((await put(`/announces/${post.id}`, formOf({ ...PLANT, images }))).body).toEqual(post);
  expect((await site.guest.get('/announces/accepted')).body).toEqual([post]);
  expect(publish).not.toHaveBeenCalled();
});

test('an owner whose stale page lists a dropped photo, or adds one, is told of the newer version', async () => {
  const { id, images, updated_at } = await publishedPost();
  const { body: saved } = await put(`/announces/${id}`, { images: [images[1]] });
  for (const stale of [images, [images[1], await photo()]]) {
    expect((await put(`/announces/${id}`, formOf({ images: stale, updated_at }))).status).toBe(409);
  }
  expect((await iris.get(`/announces/${id}`)).body).toEqual(saved);
  expect(await site.files('pictures')).toHaveLength(3);
});

test('a post and an article are still found by the words that an edit left alone', async () => {
  const post = await publishedPost();
  const { updated_at } = (await put(`/announces/${post.id}`, { title: 'Monstera' })).body;
  await iris.post(`/moderation/announces/${post.id}`, { status: 'accepted', updated_at });
  await put(`/articles/${(await create('/articles', ARTICLE)).id}`, { title: 'Rempoter' });
  for (const path of [
    '/announces/accepted?q=monstera+racinee&near=06000&radius_km=5',
    '/articles?q=rempoter+entretien',
  ]) {
    expect((await site.guest.get(path)).body).toHaveLength(1);
  }
});

test('a moderator changes an event’s day, time or zone alone, and a new title never moves it', async () => {
  const { id } = await create('/events', EVENT);
  const secondTime = new Date('2027-10-31T01:30Z');
  await site.services.db.update(events).set({ eventDate: secondTime }).where(eq(events.id, id));
  const after = async (edit) => (await put(`/events/${id}`, edit)).body.event_date;
  expect(await after({ title: 'Troc' })).toBe(secondTime.toISOString());
  expect(await after({ time: '14:00' })).toBe('2027-10-31T13:00:00.000Z');
  expect(await after({ date: '2027-07-01' })).toBe('2027-07-01T12:00:00.000Z');
  expect(await after({ time_zone: 'America/Montreal' })).toBe('2027-07-01T18:00:00.000Z');
});

test('a member who changes the name on a stale profile page leaves the new address alone', async () => {
  const path = `/users/${iris.id}`;
  const { body: moving } = await put(path, { email: 'new@example.org' });
  const mails = await site.files('mail');
  expect((await put(path, { name: 'Iris B.' })).body.pending_email).toBe('new@example.org');
  expect((await put(path, { email: iris.email, updated_at: moving.updated_at })).status).toBe(409);
  expect(await site.files('mail')).toEqual(mails);

  const { updated_at } = (await iris.post('/user/preferences', { unread_mail: false })).body;
  expect((await put(path, {})).body.updated_at).toBe(updated_at);
  await site.guest.post('/verify-email', { token: await site.mailedToken('new@example.org') });
  expect((await put(path, { email: iris.email, updated_at })).status).toBe(409);
});
