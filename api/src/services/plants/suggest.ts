import { MAX_LENGTH, type Language, type PlantName } from '@bouture/shared/contract';
import { onFirstUse } from '../../system/on-first-use';
import { isFiller } from '../words/fillers';
import { sortKey, TYPED_WORD } from '../words/words';
import { PLANTS, type Entry } from './table';

const MOST = 4;
const FEWEST_LETTERS = 2;
/** Of the longest names, with their links. */
const MOST_WORDS = 6;

/** The shortest first, which are the commonest. */
const allNames = onFirstUse(() =>
  PLANTS.flatMap((entry) =>
    [...entry.commonNames.map(({ text }) => text), ...entry.latinNames].map((name) => ({
      name,
      key: sortKey(name),
      entry,
    })),
  ).sort((a, b) => a.key.length - b.key.length),
);

/** One name of each plant that has one beginning so, the usual names in this language first. */
export function namesBeginningWith(text: string, language: Language): PlantName[] {
  const typed = sortKey(text);
  if (typed.length < FEWEST_LETTERS) return [];
  const fitting = allNames().filter(({ key }) => key.startsWith(typed));
  const usual = fitting.filter(({ name, entry }) => name === entry.plant.names[language]);
  const names = new Map<Entry, string>();
  for (const { name, entry } of [...usual, ...fitting]) if (!names.has(entry)) names.set(entry, name);
  return [...names].slice(0, MOST).map(([{ plant }, name]) => ({ name, latin: plant.latin }));
}

/** The titles that finish the name with which this one ends. */
export function completeTitle(title: string, language: Language): (PlantName & { title: string })[] {
  for (const { index } of [...title.matchAll(TYPED_WORD)].slice(-MOST_WORDS)) {
    const [start, end] = [title.slice(0, index), sortKey(title.slice(index))];
    const names = isFiller(end) ? [] : namesBeginningWith(end, language);
    if (names.length === 0) continue;
    return names
      .filter(({ name }) => sortKey(name) !== end)
      .map(({ name, latin }) => ({
        name,
        latin,
        title: start ? start + name : name.charAt(0).toUpperCase() + name.slice(1),
      }))
      .filter((completion) => completion.title.length <= MAX_LENGTH.title);
  }
  return [];
}
