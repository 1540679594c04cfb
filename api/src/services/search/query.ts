import { MAX_LENGTH } from '@bouture/shared/contract';
import { and, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { optional, textOrEmpty } from '../../http/fields';
import { GENERIC_WORDS, isFiller } from '../words/fillers';
import { otherFormsOf } from '../words/forms';
import { signsOf, wordsOf } from '../words/words';
import { phraseMeanings } from './meanings';
import { lexeme, termOf } from './terms';

export const searchQuery = optional(textOrEmpty(MAX_LENGTH.search));

/** An item is found if, for each demand, one of its terms has one of that demand's beginnings. */
type Demand = string[];

/**
 * A word may begin a word of the item, be one in another form, or be part of a name of its plant or category.
 * Fillers count only when the query has no other word, and signs when it has no word at all.
 */
export function demandsOf(query: string): Demand[] {
  const words = wordsOf(query);
  if (words.length === 0) return [...new Set(signsOf(query))].map((sign) => [sign]);
  const phrases = phraseMeanings().findIn(words);
  const demands = words.map((word, place) => {
    const meanings = phrases.filter(({ places }) => places.includes(place)).map(({ meaning }) => meaning);
    const forms = otherFormsOf(word).filter((form) => !form.startsWith(word));
    return { word, beginnings: [...new Set([word, ...[...forms, ...meanings].map(termOf)])] };
  });
  const demandsWhere = (fits: (word: string) => boolean): Demand[] =>
    demands.filter(({ word }) => fits(word)).map(({ beginnings }) => beginnings);

  if (!words.every(isFiller)) return demandsWhere((word) => !isFiller(word));
  const generic = demandsWhere((word) => GENERIC_WORDS.has(word));
  return generic.length > 0 ? [generic.flat()] : demandsWhere(() => true);
}

export function matches(column: PgColumn, query: string | undefined): SQL | undefined {
  if (!query) return undefined;
  const demands = demandsOf(query).map(
    (demand) => `(${demand.map((one) => `${lexeme(one)}:*`).join(' | ')})`,
  );
  return demands.length > 0 ? sql`${column} @@ ${demands.join(' & ')}::tsquery` : sql`false`;
}

/**
 * The same rows, for a column whose `word_beginnings` are indexed. An index of whole words must gather all the
 * rows of each prefix before it compares any; this one skips. Without its index, it is far slower than `matches`.
 */
export function matchesByIndex(column: PgColumn, query: string | undefined): SQL | undefined {
  if (!query) return undefined;
  return and(...demandsOf(query).map((demand) => hasTermByIndex(column, demand))) ?? sql`false`;
}

export function hasTermByIndex(column: PgColumn, beginnings: Demand): SQL {
  return sql`word_beginnings(${column}) collate "C" && ${sql.param(beginnings)}::text[]`;
}
