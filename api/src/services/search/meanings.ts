import type { Category } from '@bouture/shared/contract';
import { onFirstUse } from '../../system/on-first-use';
import { PLANTS } from '../plants/table';
import { PhraseBook } from '../words/phrase-book';

/** "Cactus" alone is a plant's name, and does not ask for every succulent. */
const CATEGORY_NAMES: Record<Category, string> = {
  'Indoor Plants': 'intérieur, indoor, houseplant, house plant',
  'Outdoor Plants': 'extérieur, outdoor',
  'Succulents & Cacti':
    'succulente, succulent, plante grasse, succulentes et cactus, succulents cacti, succulents and cacti',
  'Herb Garden': 'aromatique, aromate, herbe, herb, herb garden',
  'Flowering Plants': 'fleur, flower, flowering',
  'Rare & Exotic Species': `rare, exotique, exotic, espèce rare, espèce exotique, rare species, exotic species`,
};

const genusOf = (latin: string): string => latin.replace(/ .*/, '');

const GENERA = new Set(PLANTS.map(({ plant }) => genusOf(plant.latin)));

/** Each phrase, with the Latin name or the category that it asks for. */
export const PHRASES: (readonly [phrase: string, meaning: string])[] = [
  ...PLANTS.flatMap(({ plant: { latin }, commonNames, latinNames }) => {
    const formerGenera = latinNames.map(genusOf).filter((genus) => !GENERA.has(genus));
    return [...commonNames.map(({ text }) => text), ...latinNames, ...formerGenera].map(
      (name) => [name, latin] as const,
    );
  }),
  ...[...GENERA].map((genus) => [genus, genus] as const),
  ...Object.entries(CATEGORY_NAMES).flatMap(([category, names]) =>
    names.split(', ').map((name) => [name, category] as const),
  ),
];

export const phraseMeanings = onFirstUse(() => {
  const book = new PhraseBook<string>();
  for (const [phrase, meaning] of PHRASES) book.add(phrase, meaning);
  return book;
});
