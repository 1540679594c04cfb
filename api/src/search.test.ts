import { useTestSite } from './testing/test-site';
import { rereadAll } from './rereading';

const site = useTestSite();

const ask = (path, query) => site.guest.get(`${path}?${new URLSearchParams(query)}`);
const titles = ({ body }) => body.map(({ title }) => title);

describe('announcements', () => {
  let lea;
  beforeEach(async () => {
    lea = await site.member('Lea');
    for (const post of [
      { title: 'Monstera' },
      { title: 'Pothos doré', city: 'St Malo' },
      { title: 'Chou vert', city: 'Saint-Étienne' },
      { title: 'Chouette poivron' },
      { title: 'Strawberries', description: 'Some runners.' },
      { title: 'Orchidée' },
      { title: 'Basilic', category: 'Herb Garden' },
      { title: 'Echeveria', category: 'Succulents & Cacti' },
    ])
      await site.listed(lea, { description: 'À prendre.', ...post });
  });

  test('a visitor finds a plant by its plural, its other names, its category or its town', async () => {
    for (const [q, ...expected] of [
      ['choux', 'Chou vert'],
      ['pois'],
      ['zzzz'],
      ['strawberry', 'Strawberries'],
      ['runner', 'Strawberries'],
      ['boutures de pothos', 'Pothos doré'],
      ['Ocimum', 'Basilic'],
      ['faux philodendron', 'Monstera'],
      ['philodendron'],
      ['succulente', 'Echeveria'],
      ['plantes aromatiques', 'Basilic'],
      ['st etienne', 'Chou vert'],
      ['Saint-Malo', 'Pothos doré'],
    ]) {
      const answer = await ask('/announces/accepted', { q });
      expect([q, ...titles(answer), answer.body[0]?.corrected_q]).toEqual([q, ...expected, undefined]);
    }
  });

  test('a visitor who finds nothing as typed gets the corrected search, which says so', async () => {
    for (const [q, corrected, title] of [
      ['monsterra', 'monstera', 'Monstera'],
      ['Orquidée', 'orchidée', 'Orchidée'],
      ['faux philod', 'faux philodendron', 'Monstera'],
      ['graines de basilic', 'basilic', 'Basilic'],
      ['chou saint etiene', 'chou saint étienne', 'Chou vert'],
    ]) {
      expect((await ask('/announces/accepted', { q })).body).toMatchObject([
        { title, corrected_q: corrected },
      ]);
    }
  });

  test('a word that any post could have never empties the list', async () => {
    expect((await ask('/announces/accepted', { q: 'des boutures' })).body).toHaveLength(8);
    await site.listed(lea, { title: 'Bouture de misère' });
    expect(titles(await ask('/announces/accepted', { q: 'des boutures' }))).toEqual(['Bouture de misère']);
  });

  test('the next pages keep to the correction, even once a post has the misspelling', async () => {
    await site.listed(lea, { title: 'Monstera panachée' });
    for (const order of [{}, { near: 'Nice', sort: 'nearest' }]) {
      const first = await ask('/announces/accepted', { q: 'monsterra', size: 1, ...order });
      const misspelt = await site.listed(lea, { title: 'Monsterra' });
      expect([...titles(first), ...titles(await site.guest.get(first.next))]).toEqual([
        'Monstera panachée',
        'Monstera',
      ]);
      await lea.delete(`/announces/${misspelt}`);
    }
  });
});

test('a visitor searches articles and events in the same way, those from before an upgrade too', async () => {
  const iris = await site.member('Iris', 'moderator');
  await iris.post('/articles', {
    title: 'Arroser',
    content: 'La lavande boit peu.',
    category: 'Herb Garden',
  });
  await iris.post('/articles', { title: 'Pas de souci', content: 'Un pot rose.', category: 'Conseils' });
  await iris.post('/events', {
    title: 'Atelier orchidée',
    description: 'Pas de souci.',
    date: '2099-05-01',
    time: '10:00',
    location: 'St Malo',
    organized_by: 'Iris',
    organizer_email: iris.email,
  });
  for (const table of ['articles', 'events'])
    await site.query(`update ${table} set edition = 0, search = ''`);
  await rereadAll(site.services);

  for (const q of ['lavender', 'lavandes', 'aromatique', 'lavendre'])
    expect([q, titles(await ask('/articles', { q }))]).toEqual([q, ['Arroser']]);
  for (const q of ['orchids', 'ateliers', 'saint-malo', 'orquidée'])
    expect([q, titles(await ask('/events', { q }))]).toEqual([q, ['Atelier orchidée']]);
  expect(titles(await ask('/articles', { q: 'rosier' }))).toEqual([]);
  expect(titles(await ask('/events', { q: 'calendula' }))).toEqual([]);
});
