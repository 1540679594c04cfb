import { sql } from 'drizzle-orm';
import { rereadAll } from '../../rereading';
import { useTestSite } from '../../testing/test-site';

const site = useTestSite({ MODERATION: 'auto' });
let lea;

const search = async (q) =>
  (await site.guest.get(`/announces/accepted?${new URLSearchParams({ q })}`)).body.map(({ title }) => title);
const edit = async ({ id }, fields) => (await lea.send('PUT', `/announces/${id}`, fields)).body;

beforeEach(async () => {
  lea = await site.member('Lea');
});

test('a post says which plant it offers, and to which pets that is toxic', async () => {
  const { id } = await site.post(lea, { title: 'Laurier-rose blanc' });
  expect((await site.guest.get(`/announces/${id}`)).body.plant).toEqual({
    latin: 'Nerium oleander',
    names: { fr: 'laurier-rose', en: 'oleander' },
    toxic_to: ['cats', 'dogs'],
    banned: false,
  });
  expect((await site.post(lea, { title: 'Plante inconnue' })).plant).toBeNull();
});

test('an owner corrects the match, which outlives her edits, then clears it, then leaves it to the title', async () => {
  const post = await site.post(lea, { title: 'Laurier', plant_choice: 'nerium OLEANDER' });
  expect(post).toMatchObject({ plant: { latin: 'Nerium oleander' }, plant_choice: 'Nerium oleander' });
  expect((await edit(post, { title: 'Beau laurier', plant_choice: '' })).plant.latin).toBe('Nerium oleander');
  expect([await search('oleander'), await search('bay laurel')]).toEqual([['Beau laurier'], []]);

  expect(await edit(post, { plant_choice: 'none' })).toMatchObject({ plant: null, plant_choice: 'none' });
  expect([await search('oleander'), await search('laurier')]).toEqual([[], ['Beau laurier']]);

  const followed = await edit(post, { plant_choice: 'auto' });
  expect(followed.plant.latin).toBe('Laurus nobilis');
  expect((await edit(post, { plant: followed.plant, plant_choice: 'auto' })).updated_at).toBe(
    followed.updated_at,
  );
});

test('an owner who names a plant that the site does not know is told so', async () => {
  expect((await site.post(lea, { plant_choice: 'Triffidus celestus' })).errors).toEqual({
    plant_choice: ['We do not know this Latin name.'],
  });
});

test.each([
  [{ title: 'Herbe de la pampa' }],
  [{ title: 'Herbe de la pampa', plant_choice: 'none' }],
  [{ title: 'Herbe de la pampa', plant_choice: 'Miscanthus' }],
  [{ title: 'Grande graminée', plant_choice: 'Cortaderia selloana' }],
])('a post with %j waits for a moderator, flagged, be it new or edited', async (fields) => {
  const iris = await site.member('Iris', 'moderator');
  const created = await site.post(lea, fields);
  const edited = await edit(await site.post(lea, { title: 'Érable du Japon' }), fields);
  expect(await search('')).toEqual([]);
  expect((await iris.get('/moderation/announces')).body).toMatchObject(
    [created, edited].map(({ id }) => ({
      id,
      status: 'pending',
      banned_plant: { latin: 'Cortaderia selloana' },
    })),
  );

  await iris.post(`/moderation/announces/${created.id}`, {
    status: 'accepted',
    updated_at: created.updated_at,
  });
  expect(await search('')).toEqual([fields.title]);
});

test('a member who types a title is offered names in her language, and told what the post would be', async () => {
  const match = async (query, headers) =>
    (await lea.get(`/plants/match?${new URLSearchParams(query)}`, headers)).body;
  expect((await match({ title: 'Boutures de laurier r' })).completions).toEqual([
    { name: 'laurier-rose', latin: 'Nerium oleander', title: 'Boutures de laurier-rose' },
  ]);
  expect((await match({ title: 'lav' })).completions[0].title).toBe('Lavender');
  expect((await match({ title: 'lav' }, { 'accept-language': 'fr' })).completions[0].title).toBe('Lavande');
  expect(await match({ title: 'Renouée du Japon', plant_choice: 'none' })).toMatchObject({
    plant: null,
    banned_plant: { latin: 'Reynoutria japonica' },
  });
  expect((await lea.get('/plants?q=ocimum')).body.map(({ latin }) => latin)).toContain('Ocimum basilicum');
});

test('older posts get their plant and their town, keep their version, and the moderators hear once of a banned one', async () => {
  const iris = await site.member('Iris', 'moderator');
  for (let count = 0; count < 60; count++)
    await site.listed(lea, { title: 'Basilic', city: 'Paris', postal_code: '75000' });
  const pampas = await site.listed(lea, { title: 'Herbe de la pampa' });
  const before = await site.query('select * from announces order by id');
  const outdate = (changes) =>
    site.services.db.execute(sql.raw(`update announces set edition = 0, ${changes}`));
  await outdate(`plant = null, banned_plant = null, town = null, search = '''basilic'''`);
  expect([await search('basilic'), await search('ocimum')].map(({ length }) => length)).toEqual([15, 0]);

  expect(await rereadAll(site.services)).toBe(true);
  expect(await site.query('select * from announces order by id')).toEqual(before);
  await outdate('plant = null');
  await rereadAll(site.services);
  const mails = (await site.mailsTo(iris.email)).filter(({ subject }) => subject.includes('banned plant'));
  expect(mails.map(({ text }) => text)).toEqual([
    expect.stringContaining(`/announcements/${pampas}/details`),
  ]);
});
