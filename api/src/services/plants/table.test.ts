import { readFileSync } from 'node:fs';
import { PLANTS_TABLE } from '../../system/assets';
import { sortKey } from '../words/words';
import { identify } from './identify';
import { plantNamed, PLANTS } from './table';

const plantOf = (title) => identify(title).match?.plant;

test('each line of the table is whole, and has nothing but known values in its columns', () => {
  const line =
    /^[A-Z][a-z]+( [a-z×.-]+)*\t[^\t]*\t[^\t]+\t[^\t]+(\t([A-Z][a-z]+)?(\t(cats|dogs|cats; dogs)?(\t[^\t]+, \d{4})?)?)?\s*$/;
  const lines = readFileSync(PLANTS_TABLE, 'utf8').split('\n').slice(1);
  expect(lines.filter((text) => text.trim() && !line.test(text))).toEqual([]);
  expect(PLANTS.length).toBeGreaterThanOrEqual(400);
  expect(PLANTS.filter(({ group }) => group && !plantNamed(group))).toEqual([]);
});

test('each name leads to its own plant, so none belongs to two', () => {
  const strays = PLANTS.flatMap(({ plant, commonNames, latinNames }) =>
    [...commonNames.map(({ text }) => text), ...latinNames]
      .filter((name) => plantOf(name) !== plant)
      .map((name) => `${name}: ${plantOf(name)?.latin}`),
  );
  expect(strays).toEqual(['Geranium: Pelargonium']);
  const latinNames = PLANTS.flatMap((entry) => entry.latinNames.map(sortKey));
  expect(new Set(latinNames).size).toBe(latinNames.length);
});

test.each([
  ['Laurier-rose blanc', 'Nerium oleander'],
  ['LAURIERS ROSES', 'Nerium oleander'],
  ['Laurier\u2011rose'.normalize('NFD'), 'Nerium oleander'],
  ['Laurier', 'Laurus nobilis'],
  ['Laurier, rose', 'Laurus nobilis'],
  ['Boutures de lierre du diable', 'Epipremnum aureum'],
  ['Géranium rose', 'Pelargonium'],
  ['Rose trémière', 'Alcea rosea'],
  ['Boutures de roses', 'Rosa'],
  ['Tomate ananas', 'Solanum lycopersicum'],
  ['Orchidée Phalaenopsis', 'Phalaenopsis'],
  ['Mentha x piperita', 'Mentha × piperita'],
  ['oeillet d inde', 'Tagetes'],
  ['Jacinthe dans l’eau', 'Hyacinthus orientalis'],
  ['Jolie plante, mais fatiguée', undefined],
  ['Pot en terre rose', undefined],
  ['constructor', undefined],
])('a post titled %j offers %s', (title, latin) => {
  expect(plantOf(title)?.latin).toBe(latin);
});

test.each([
  ['Herbe de la pampa', true],
  ['Herbes de Pampa blanches', true],
  ['Renouée du Japon', true],
  ['Fallopia japonica', true],
  ['Pontederia crassipes', true],
  ['Cenchrus setaceus', true],
  ['Jacinthes d’eau', true],
  ['Érable du Japon et kudzu', true],
  ['Érable du Japon', false],
  ['Pennisetum alopecuroides', false],
  ['Pontederia cordata', false],
  ['Crassula ovata', false],
  ['Gunnera manicata', false],
  ['Houblon', false],
])('whether %j names a banned plant is %s', (title, isBanned) => {
  expect(identify(title).banned !== undefined).toBe(isBanned);
});

test.each([
  ['Monstera', ['cats', 'dogs']],
  ['Lavande', ['cats', 'dogs']],
  ['Arbre de jade', ['cats', 'dogs']],
  ['Lys blanc', ['cats']],
  ['Houblon', ['dogs']],
  ['Basilic', []],
  ['Capucine', []],
])('%s is listed as toxic to %j', (title, pets) => {
  expect(plantOf(title).toxic_to).toEqual(pets);
});
