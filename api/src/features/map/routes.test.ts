import { readSettings } from '../../system/settings';
import { useTestSite } from '../../testing/test-site';

const site = useTestSite();

test('the map counts by town what the list finds, and says nothing else of a post', async () => {
  const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  for (const post of [
    {},
    { title: 'Basilic', category: 'Herb Garden' },
    { city: 'Lyon', postal_code: '69004' },
    { kind: 'wanted' },
    { country: 'Italia' },
  ])
    await site.listed(lea, post);
  await site.post(lea);
  await site.listed(tom);
  await site.query(`update users set suspended_at = now() where id = ${tom.id}`);
  const counts = async (query) =>
    (await site.guest.get(`/announces/map?${query}`)).body
      .map(({ city, count }) => `${city} ${count}`)
      .sort();

  expect(await counts('')).toEqual(['Lyon 1', 'Nice 2']);
  expect(await counts('near=Lyon&radius_km=50')).toEqual(['Lyon 1']);
  for (const query of ['kind=wanted', 'category=Herb+Garden', 'q=basil'])
    expect(await counts(query)).toEqual(['Nice 1']);
  expect((await site.guest.get('/announces/map?q=basilik')).body).toEqual([
    {
      city: 'Nice',
      postal_code: '06000',
      latitude: expect.closeTo(43.7, 1),
      longitude: expect.closeTo(7.27, 1),
      count: 1,
      corrected_q: 'basilic',
    },
  ]);
  expect((await site.guest.get('/map')).body).toEqual({ tiles: null });
});

test('an operator’s address of tiles is taken if a browser could use it, and else refused without being repeated', () => {
  const url = 'https://{s}.tiles.example.org/{z}/{x}/{y}{r}.png?key=secret';
  expect(readSettings({ MAP_TILES_URL: url }).mapTiles).toEqual({ url, credit: '© tiles.example.org' });
  for (const MAP_TILES_URL of [
    'https://tiles.example.org',
    'tiles.example.org/{z}/{x}/{y}',
    'https://a.example/{z}/{x}/{y}?k={secret}',
    'https://a.example;b/{z}/{x}/{y}',
  ])
    expect(() => readSettings({ MAP_TILES_URL })).toThrow(/^MAP_TILES_URL cannot be read(?!.*secret)/);
});
