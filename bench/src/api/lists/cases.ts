import { CATEGORIES, PAGE_SIZE } from '@bouture/shared/contract';
import { PERIOD } from '../data/posts';
import type { Random } from '../data/random';
import { COMMON_WORDS, NAMES, RARE_WORDS, SIDES, UNCOMMON_WORDS } from '../data/vocabulary';

export type Query = Partial<
  Record<'q' | 'category' | 'sort' | 'near' | 'radius_km' | 'cursor' | 'size', string>
>;

export interface Case {
  name: string;
  isHard?: true;
  finds: 'a full page' | 'something' | 'nothing';
  /** `near` is a postal code from which even the smallest site has a post. */
  ask: (random: Random, near: string) => Query;
}

/** The choices that the catalogue offers. */
export const RADII = ['5', '10', '25', '50', '100', '200'];

const anySize = (random: Random): Query => ({ size: String(PAGE_SIZE.announces - 3 + random.below(7)) });

/** From half to nine tenths of the way down the list. */
export function deepCursor(random: Random): string {
  const time = Math.round(PERIOD.from + (PERIOD.to - PERIOD.from) * (0.1 + 0.4 * random.share()));
  return Buffer.from(JSON.stringify([time, 1])).toString('base64url');
}

const strangers = (random: Random): string =>
  [SIDES.indoors, SIDES.outdoors].map((side) => random.pick(Object.keys(side))).join(' ');

// Each query, with what the title or the category of its posts holds.
const PLURALS = {
  rosiers: 'Rosier',
  orchidées: 'Orchidée',
  bambous: 'Bambou',
  'boutures de dahlias': 'Dahlia',
};
const OTHER_NAMES = {
  lavender: 'Lavande',
  Ocimum: 'Basilic',
  'faux philodendron': 'Monstera',
  peony: 'Pivoine',
  'lily of the valley': 'Muguet',
};
const CATEGORY_NAMES = { succulente: 'Succulents', aromatique: 'Herb', 'plantes exotiques': 'Exotic' };
const MISSPELT = {
  monsterra: 'Monstera',
  orquidée: 'Orchidée',
  ortensia: 'Hortensia',
  ciboulete: 'Ciboulette',
};

export const MEANINGS: Partial<Record<string, string>> = {
  ...PLURALS,
  ...OTHER_NAMES,
  ...CATEGORY_NAMES,
  ...MISSPELT,
};

const oneOf =
  (queries: object) =>
  (random: Random): Query => ({ q: random.pick(Object.keys(queries)) });

export const CASES: Case[] = [
  { name: 'first page, latest first', finds: 'a full page', ask: anySize },
  { name: 'deep page', finds: 'a full page', ask: (random) => ({ cursor: deepCursor(random) }) },
  { name: 'category', finds: 'a full page', ask: (random) => ({ category: random.pick(CATEGORIES) }) },
  { name: 'oldest first', finds: 'a full page', ask: (random) => ({ ...anySize(random), sort: 'oldest' }) },
  {
    name: 'alphabetical',
    finds: 'a full page',
    ask: (random) => ({ ...anySize(random), sort: 'alphabetical' }),
  },
  { name: 'rare word', finds: 'something', ask: (random) => ({ q: random.pick(RARE_WORDS) }) },
  { name: 'common word', finds: 'a full page', ask: (random) => ({ q: random.pick(COMMON_WORDS) }) },
  { name: 'no match', finds: 'nothing', ask: (random) => ({ q: `${random.pick(NAMES)}wk` }) },
  { name: 'plural', finds: 'a full page', ask: oneOf(PLURALS) },
  { name: 'other name of a plant', isHard: true, finds: 'a full page', ask: oneOf(OTHER_NAMES) },
  { name: 'name of a category', finds: 'a full page', ask: oneOf(CATEGORY_NAMES) },
  { name: 'misspelt name', finds: 'a full page', ask: oneOf(MISSPELT) },
  { name: 'nearest first', finds: 'a full page', ask: (_random, near) => ({ near, sort: 'nearest' }) },
  {
    name: 'within a radius',
    finds: 'something',
    ask: (random, near) => ({ near, radius_km: random.pick(RADII) }),
  },
  {
    name: 'word in 0.3% of posts',
    isHard: true,
    finds: 'something',
    ask: (random) => ({ q: random.pick(UNCOMMON_WORDS) }),
  },
  {
    name: 'two words that never meet',
    isHard: true,
    finds: 'nothing',
    ask: (random) => ({ q: strangers(random) }),
  },
  {
    name: 'two plants that never meet',
    isHard: true,
    finds: 'nothing',
    ask: (random) => ({
      q: `${random.pick(['spider plants', 'pothos', 'monsteras'])} ${random.pick(['mint', 'aromatiques', 'geraniums'])}`,
    }),
  },
  {
    name: 'nearest, misspelt name',
    isHard: true,
    finds: 'a full page',
    ask: (random, near) => ({ near, sort: 'nearest', ...oneOf(MISSPELT)(random) }),
  },
  {
    name: 'nearest, rare word',
    isHard: true,
    finds: 'something',
    ask: (random, near) => ({ near, sort: 'nearest', q: random.pick(RARE_WORDS) }),
  },
  {
    name: 'nearest, word in 0.3%',
    isHard: true,
    finds: 'something',
    ask: (random, near) => ({ near, sort: 'nearest', q: random.pick(UNCOMMON_WORDS) }),
  },
  {
    name: 'nearest, words that never meet',
    isHard: true,
    finds: 'nothing',
    ask: (random, near) => ({ near, sort: 'nearest', q: strangers(random) }),
  },
];
