// The plants stay in memory, and a post holds only a Latin name. See assets/plants.md.
import { readFileSync } from 'node:fs';
import { PETS, type Plant } from '@bouture/shared/contract';
import { PLANTS_TABLE } from '../../system/assets';
import { sortKey } from '../words/words';

export interface Name {
  text: string;
  /** It is also a colour or another everyday word, such as "rose". */
  isEveryday: boolean;
}

export interface Entry {
  /** What the API says of it. */
  plant: Plant;
  /** Its Latin name, then the others that it has had. */
  latinNames: string[];
  commonNames: Name[];
  /** The Latin name of the wider entry, besides its genus, under which people look for it. */
  group: string | undefined;
}

const listOf = (cell: string): string[] =>
  cell
    .split(';')
    .map((item) => item.trim())
    .filter(Boolean);

const namesOf = (cell: string): Name[] =>
  listOf(cell).map((name) => ({ text: name.replace(/\s*\?$/, ''), isEveryday: name.endsWith('?') }));

function readEntry(line: string): Entry {
  const cells = line.split('\t').map((cell) => cell.trim());
  const [latin = '', synonyms = '', french = '', english = '', group = '', toxicTo = '', ban = ''] = cells;
  const [fr, en] = [namesOf(french), namesOf(english)];
  return {
    plant: {
      latin,
      names: { fr: fr[0]?.text ?? latin, en: en[0]?.text ?? latin },
      toxic_to: PETS.filter((pet) => listOf(toxicTo).includes(pet)),
      banned: ban !== '',
    },
    latinNames: [latin, ...listOf(synonyms)],
    commonNames: [...fr, ...en],
    group: group || undefined,
  };
}

export const PLANTS: readonly Entry[] = readFileSync(PLANTS_TABLE, 'utf8')
  .split('\n')
  .slice(1)
  .filter((line) => line.trim())
  .map(readEntry);

// A stored name is looked up as it is, which spares each row of a list the folding.
const byLatinName = new Map(
  PLANTS.flatMap((entry) =>
    entry.latinNames.flatMap((name) => [name, sortKey(name)]).map((key) => [key, entry] as const),
  ),
);

/** By any of its Latin names, so a post keeps a plant that is renamed. */
export function plantNamed(latin: string | null): Entry | undefined {
  return latin === null ? undefined : (byLatinName.get(latin) ?? byLatinName.get(sortKey(latin)));
}

/** Whether the first is a genus, a species or a group that holds the second. */
export function holds(wider: Entry, { plant, group }: Entry): boolean {
  return plant.latin.startsWith(`${wider.plant.latin} `) || group === wider.plant.latin;
}
