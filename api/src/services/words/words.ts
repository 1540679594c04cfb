// Text is folded and split here, not in SQL, so that results do not depend on the database's locale.
import { MAX_LENGTH } from '@bouture/shared/contract';

const SPELLED_OUT: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ς: 'σ' };
const WORD = /[\p{L}\p{N}]{1,64}/gu;
const SIGN = /[\p{P}\p{S}]/gu;

/** A word before it is folded. */
export const TYPED_WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** In lower case, without accents. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[œæßøłđς]/g, (letter) => SPELLED_OUT[letter] ?? letter);
}

export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

export const signsOf = (text: string): string[] => fold(text).match(SIGN) ?? [];

/** Sorts "Érable" among the E's, and "« Pilea »" among the P's. Bounded, because cursors carry it. */
export function sortKey(title: string): string {
  return Array.from(wordsOf(title).join(' ')).slice(0, MAX_LENGTH.title).join('');
}
