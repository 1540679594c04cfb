import { useTestSite } from '../../testing/test-site';
import { findOrigin } from './locate';

const site = useTestSite();

const placed = (town) => town && `${town.city} ${town.postal_code}`;

test.each([
  ['Paris', '75000', 'France', 'Paris 75001'],
  ['Paris 11ème', '75000', 'France', 'Paris 75011'],
  ['Lyon', '69000', 'France', 'Lyon 69001'],
  ['Lyon Cedex 03', '69401', 'France', 'Lyon 69001'],
  ['Nantes', '44021', 'France', 'Nantes 44000'],
  ['NANTES CEDEX 1', '44000 CEDEX', 'FR', 'Nantes 44000'],
  ['St Herblain', '44', 'France', 'Saint-Herblain 44800'],
  ['Nice', '6000', 'France métropolitaine', 'Nice 06000'],
  ['Ajaccio', '20176', 'Corse', 'Ajaccio 20000'],
  ['Saint-Denis', '97400', 'Île de la Réunion', 'Saint-Denis 97400'],
  ['Saint-Denis', '93000 cedex', 'France', 'Bobigny 93000'],
  ['Saint-Denis', '93526', 'France', 'Saint-Denis 93200'],
  ['Nantes', '35999', 'France', null],
  ['Nulle part', '75000', 'France', null],
  ['Heidelberg', '69115', 'Deutschland', null],
])(
  'a post from %s, %s, %s is placed in %s, as the form is told',
  async (city, postal_code, country, expected) => {
    const address = { city, postal_code, country };
    const { body } = await site.guest.get(`/towns/match?${new URLSearchParams(address)}`);
    expect(placed(body.town)).toBe(expected);

    const id = await site.listed(await site.member('Lea'), address);
    expect((await site.guest.get(`/announces/${id}`)).body.unplaced).toBe(expected ? undefined : true);
    const nearby = await site.guest.get(`/announces/accepted?near=${expected ?? 'Paris'}&radius_km=1`);
    expect(nearby.body.map((post) => post.id)).toEqual(expected ? [id] : []);
  },
);

test.each([
  ['75000', '75101'],
  ['69000', '69381'],
  ['44021', '44109'],
  ['44000 CEDEX', '44109'],
  ['F-69 004', '69384'],
  ['paris', '75101'],
  ['Paris 11', '75111'],
  ['st etienne', '42218'],
  ['Nantes, France', '44109'],
  ['Saint-Denis', '97411'],
  ['Saint-Denis (93)', '93066'],
  ['Saint-Denis 93200', '93066'],
  ['44999', undefined],
  ['4440', undefined],
  ['Atlantide', undefined],
])('a visitor near %j starts from the town %s', (near, code) => {
  expect(findOrigin(near)?.code).toBe(code);
});

test('a visitor who types a town’s name is offered its namesakes first, and a city once', async () => {
  const suggested = async (q) => (await site.guest.get(`/towns?q=${q}`)).body.map(placed);
  expect((await suggested('st denis')).slice(0, 2)).toEqual(['Saint-Denis 97400', 'Saint-Denis 93200']);
  expect((await suggested('marse')).filter((town) => town.startsWith('Marseille '))).toEqual([
    'Marseille 13001',
  ]);
  expect(await suggested('44')).toEqual([]);
});

test('a visitor’s position gives a town, or none abroad', async () => {
  const nearest = async (latitude, longitude) =>
    (await site.guest.post('/towns/nearest', { latitude, longitude })).body.town;
  expect(placed(await nearest(47.22, -1.55))).toBe('Nantes 44000');
  expect(await nearest(52.52, 13.4)).toBeNull();
});
