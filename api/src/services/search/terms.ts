// An item is found by its terms, and a query asks for beginnings of terms. A term ends with a space, so "chou " asks
// for that very word and "chou" for "chouette" too. Words are in lower case, so none is taken for the Latin name of
// a plant or the name of a category. The term of a species begins with that of its genus.
import { createHash } from 'node:crypto';
import { CATEGORIES, type PostKind } from '@bouture/shared/contract';
import { plantsIn } from '../plants/identify';
import { PLANTS, type Entry } from '../plants/table';
import { signsOf, wordsOf } from '../words/words';

/** Raise it when a text gets other terms, or a post another plant or town, than it did. */
const RULES = 1;

/** Names the rules and the plants with which a row was read. A row of another edition is read again. */
export const EDITION = createHash('sha256').update(JSON.stringify({ RULES, PLANTS })).digest().readInt32BE();

export const termOf = (text: string): string => `${text} `;

/** Wanted posts are few, so the index finds them by this term. */
export const WANTED = 'Wanted';

export const lexeme = (term: string): string => `'${term.replace(/['\\]/g, '$&$&')}'`;

interface Searchable {
  texts: string[];
  plants: Entry[];
  category?: string | undefined;
  kind?: PostKind | undefined;
}

/** The columns by which a row is found. */
export interface SearchColumns {
  search: string;
  edition: number;
}

export function searchColumns({ texts, plants, category, kind }: Searchable): SearchColumns {
  const text = texts.join(' ');
  const terms = new Set([
    ...wordsOf(text),
    ...signsOf(text),
    ...plants.flatMap(({ plant, group }) => (group ? [plant.latin, group] : plant.latin)),
    ...CATEGORIES.filter((name) => name === category),
    ...(kind === 'wanted' ? [WANTED] : []),
  ]);
  return { search: [...terms].map(termOf).map(lexeme).join(' '), edition: EDITION };
}

/** An article or an event is about any plant that it names. */
export function plantsOfWriting(title: string, body: string): Entry[] {
  return [...plantsIn(title, 'title'), ...plantsIn(body, 'prose')];
}
