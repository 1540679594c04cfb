import { sql } from 'drizzle-orm';
import { PLANT, useTestSite } from '../../testing/test-site';
import { WINDOW } from './narrowing';

const site = useTestSite();
let lea;

const titles = (posts) => posts.map(({ title }) => title);
const search = async (query) =>
  titles((await site.guest.get(`/announces/accepted?${new URLSearchParams(query)}`)).body);

beforeEach(async () => {
  lea = await site.member('Lea');
});

describe('searching', () => {
  beforeEach(async () => {
    await site.listed(lea, { title: 'Érable du Japon', city: 'Saint-Étienne', postal_code: '42000' });
    await site.listed(lea, { title: 'Œillet d’Inde', category: 'Flowering Plants', description: '100% bio' });
    await site.listed(lea, {
      title: 'Menthe',
      description: "Pour le thé, à l'ombre \\ soleil",
      postal_code: 'H2X 1Y4',
    });
  });

  test.each([
    ['erable', ['Érable du Japon']],
    ['ÉRAB jap', ['Érable du Japon']],
    ['érable'.normalize('NFD'), ['Érable du Japon']],
    ['saint etienne', ['Érable du Japon']],
    ['oeillet', ['Œillet d’Inde']],
    ["d'inde", ['Œillet d’Inde']],
    ['06000', ['Œillet d’Inde']],
    ['h2x', ['Menthe']],
    ['the', ['Menthe']],
    ['rable', []],
    ['erable menthe', []],
    ['  ', ['Menthe', 'Œillet d’Inde', 'Érable du Japon']],
  ])('a visitor who searches for %j finds %j', async (q, expected) => {
    expect(await search({ q })).toEqual(expected);
  });

  test.each([
    ['%', ['Œillet d’Inde']],
    ['_', []],
    ["'", ['Menthe']],
    ['\\', ['Menthe']],
    ['erable | menthe', []],
    ['!erable', ['Érable du Japon']],
    ['(erable:*) &', ['Érable du Japon']],
    ["'; drop table announces; --", []],
    ['\u0301', []],
  ])('a visitor who types the punctuation of %j has it read as plain text', async (q, expected) => {
    expect(await search({ q })).toEqual(expected);
  });

  test('a visitor narrows a search by category', async () => {
    expect(await search({ q: 'nice', category: 'Flowering Plants' })).toEqual(['Œillet d’Inde']);
    expect(await search({ q: 'nice', category: '', sort: '' })).toEqual(['Menthe', 'Œillet d’Inde']);
  });
});

describe('paging', () => {
  test.each([
    ['latest', ['« Basilic »', 'Fougère', 'érable', 'Aloès', 'Zinnia']],
    ['oldest', ['Zinnia', 'Aloès', 'érable', 'Fougère', '« Basilic »']],
    ['alphabetical', ['Aloès', '« Basilic »', 'érable', 'Fougère', 'Zinnia']],
  ])(
    'a visitor who sorts by %s meets each post once, even those of the same instant',
    async (sort, expected) => {
      const instant = new Date();
      for (const title of ['Zinnia', 'Aloès', 'érable', 'Fougère', '« Basilic »'])
        await site.listed(lea, { title }, instant);
      await site.listed(lea, { title: 'Elsewhere', city: 'Lyon' });
      const pages = await site.guest.pages(`/announces/accepted?size=2&q=nice&sort=${sort}`);
      expect(pages.map((page) => page.length)).toEqual([2, 2, 1]);
      expect(titles(pages.flat())).toEqual(expected);
    },
  );

  test('a visitor gets 15 posts at a time, and a post added meanwhile repeats none', async () => {
    for (let number = 1; number <= 16; number++) await site.listed(lea, { title: `Plant ${number}` });
    const first = await site.guest.get('/announces/accepted');
    await site.listed(lea, { title: 'Newer' });
    const second = await site.guest.get(first.next);
    expect(first.body).toHaveLength(15);
    expect(titles(second.body)).toEqual(['Plant 1']);
    expect(second.next).toBeUndefined();
  });
});

describe('near me', () => {
  const at = (title, postal_code, city, more = {}) => site.listed(lea, { title, postal_code, city, ...more });
  const everyPage = async (query) => (await site.guest.pages(`/announces/accepted?size=2&${query}`)).flat();

  beforeEach(async () => {
    await at('Buis', '69100', 'Villeurbanne');
    await at('Aloès', '69004', 'Lyon');
    await at('Vanille', '97400', 'St Denis', { country: 'La Réunion' });
    await at('Dahlia', '69004', 'Lyon', { category: 'Flowering Plants' });
    await at('Cactus', '69 004', 'Croix-Rousse', { country: 'FRANCE' });
    await at('Érable', '75011', 'Paris', { description: 'En pot' });
    await at('Ficus', '42000', 'Saint-Étienne', { description: 'En pot' });
    await at('Houx', '69115', 'Heidelberg', { country: 'Deutschland' });
    await at('Iris', '00000', 'Nulle part');
  });

  test.each([
    ['sort=nearest', 'Cactus Dahlia Aloès Buis Ficus Érable Vanille'],
    ['sort=nearest&radius_km=10', 'Cactus Dahlia Aloès Buis'],
    ['sort=nearest&q=pot', 'Ficus Érable'],
    ['sort=nearest&q=absent', ''],
    ['sort=nearest&q=bouture&category=Indoor+Plants', 'Cactus Aloès Buis Vanille'],
    ['radius_km=100', 'Ficus Cactus Dahlia Aloès Buis'],
    ['radius_km=10&sort=oldest&category=Indoor+Plants', 'Buis Aloès Cactus'],
    ['radius_km=100&sort=alphabetical&q=bouture', 'Aloès Buis Cactus Dahlia'],
  ])('a visitor from Lyon who asks for %s meets, once each: %s', async (query, expected) => {
    expect(titles(await everyPage(`near=69004&${query}`)).join(' ')).toBe(expected);
  });

  test('a visitor reads how far each plant is, except those abroad or in an unknown place', async () => {
    const posts = await everyPage('near=69004');
    const km = Object.fromEntries(posts.map(({ title, distance_km }) => [title, distance_km]));
    expect(km).toMatchObject({ Aloès: 0, Houx: undefined, Iris: undefined });
    expect(km.Érable).toBeCloseTo(390, -1);
    expect(km.Ficus).toBeCloseTo(50, -1);
  });

  test('a visitor’s next page holds when posts come and go, its last one included', async () => {
    const first = await site.guest.get('/announces/accepted?near=69004&sort=nearest&size=2');
    await lea.delete(`/announces/${first.body[1].id}`);
    await at('Newer', '69004', 'Lyon');
    expect(titles((await site.guest.get(first.next)).body)).toEqual(['Aloès', 'Buis']);
  });

  test('a visitor finds a nearby plant behind thousands of newer ones elsewhere', async () => {
    await site.services.db.execute(sql`
      insert into announces (user_id, title, description, category, city, country, postal_code, picture, status, sort_title, search, published_at)
      select ${lea.id}, '', '', 'Indoor Plants', '', '', '', '', 'accepted', '', '', now() from generate_series(0, ${WINDOW})`);
    expect(await search({ near: '42000', radius_km: 5 })).toEqual(['Ficus']);
  });

  test('an owner’s post is in the town that she names, and follows her abroad', async () => {
    const { body: towns } = await site.guest.get('/places?postal_code=01400');
    expect(towns[0]).toEqual({ city: 'Châtillon-sur-Chalaronne' });
    expect(towns).toContainEqual({ city: 'Neuville-les-Dames' });
    const id = await at('Menthe', '01400', 'neuville les dames');
    const found = async () => (await site.guest.get('/announces/accepted?near=01400&q=menthe')).body[0];
    expect((await found()).distance_km).toBeGreaterThan(3);

    site.services.settings.moderation = 'auto';
    await lea.send('PUT', `/announces/${id}`, { ...PLANT, title: 'Menthe', country: 'Italia' });
    site.services.settings.moderation = 'review';
    expect(await found()).not.toHaveProperty('distance_km');
  });

  test('a visitor is told that a postal code is unknown, or missing', async () => {
    for (const [query, code] of [
      ['near=00000', 'unknown_postal_code'],
      ['near=B-1000&sort=nearest', 'unknown_postal_code'],
      ['sort=nearest', 'near_missing'],
      ['radius_km=10', 'near_missing'],
    ]) {
      const { status, body } = await site.guest.get(`/announces/accepted?${query}`);
      expect([status, body.code, body.errors.near]).toEqual([422, code, [body.message]]);
    }
    expect((await site.guest.get('/places?postal_code=1000')).body).toEqual([]);
  });
});

test('a visitor sees the id and name of a post’s owner, and nothing more', async () => {
  const { body } = await site.guest.get(`/announces/${await site.listed(lea)}`);
  expect(body.user).toEqual({ id: lea.id, name: 'Lea' });
});

test('a visitor sees the owner’s other accepted posts', async () => {
  const id = await site.listed(lea);
  await site.listed(lea, { title: 'Other' });
  await site.post(lea, { title: 'Pending' });
  await site.listed(await site.member('Tom'), { title: 'Not Lea’s' });
  expect(titles((await site.guest.post('/users/announces/other', { announce_id: id })).body)).toEqual([
    'Other',
  ]);
});

test('a pending post exists only for its owner and the moderators', async () => {
  const [tom, iris] = [await site.member('Tom'), await site.member('Iris', 'moderator')];
  const { id } = await site.post(lea);
  const answers = await Promise.all(
    [site.guest, tom, lea, iris].map((person) => person.get(`/announces/${id}`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 200, 200]);
  expect((await tom.post('/users/announces/other', { announce_id: id })).status).toBe(404);
  expect(await search({})).toEqual([]);
  expect((await tom.get('/user/announces')).body).toEqual([]);
  expect((await lea.get('/user/announces')).body).toMatchObject([{ id, status: 'pending' }]);
  expect((await lea.get('/user')).body.announces_count).toBe(1);
});
