import { MAX_LENGTH } from '@bouture/shared/contract';
import { sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { optional, textOrEmpty } from '../http/fields';

// Text is folded and split here, not in SQL, so that results do not depend on the database's locale.
const SPELLED_OUT: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ς: 'σ' };
const WORD = /[\p{L}\p{N}]{1,64}/gu;
const SIGN = /[\p{P}\p{S}]/gu;

export const searchQuery = optional(textOrEmpty(MAX_LENGTH.search));

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[œæßøłđς]/g, (letter) => SPELLED_OUT[letter] ?? letter);
}

function lexemes(folded: string, pattern: RegExp): string[] {
  return [...new Set(folded.match(pattern))].map((token) => `'${token.replace(/['\\]/g, '$&$&')}'`);
}

/** Sorts "Érable" among the E's, and "« Pilea »" among the P's. Bounded, because cursors carry it. */
export function sortKey(title: string): string {
  return Array.from(fold(title).match(WORD)?.join(' ') ?? '')
    .slice(0, MAX_LENGTH.title)
    .join('');
}

/** The value of a `search` column. */
export function searchVector(...texts: string[]): string {
  const folded = fold(texts.join(' '));
  return [...lexemes(folded, WORD), ...lexemes(folded, SIGN)].join(' ');
}

/**
 * Every word of the query must begin a word of the row. Signs only separate words,
 * unless the query has nothing else: then they are looked for as they are.
 */
export function matches(column: PgColumn, query: string | undefined): SQL | undefined {
  if (!query) return undefined;
  const folded = fold(query);
  const words = lexemes(folded, WORD).map((word) => `${word}:*`);
  const terms = words.length > 0 ? words : lexemes(folded, SIGN);
  return terms.length > 0 ? sql`${column} @@ ${terms.join(' & ')}::tsquery` : sql`false`;
}
