import editDistance from 'damerau-levenshtein';
import { formsOf } from './forms';
import { fold, TYPED_WORD } from './words';

export interface Guess {
  /** As it is written, accents included. */
  word: string;
  /** In slips of the finger. A word that only sounds the same, or is unfinished, counts half of one. */
  distance: number;
}

const SHORTEST = 4;

/** Spellings that a French or English reader pronounces alike. */
const SOUNDS: [RegExp, string][] = [
  [/ph/g, 'f'],
  [/y/g, 'i'],
  [/c(?=[ei])|z/g, 's'],
  [/ch|qu|[cq]/g, 'k'],
  [/e?au/g, 'o'],
  [/h/g, ''],
  [/(.)\1/g, '$1'],
  [/e?[sx]?$/, ''],
];

const soundOf = (word: string): string =>
  SOUNDS.reduce((sound, [written, heard]) => sound.replace(written, heard), word);

/** The longer the word, the more slips it can bear before it becomes another. */
const toleranceFor = ({ length }: string): number => (length >= 8 ? 2 : length >= 5 ? 1 : 0.5);

function slipsBetween(a: string, b: string, tolerance: number): number {
  return Math.abs(a.length - b.length) > tolerance ? Infinity : editDistance(a, b).steps;
}

/** Knows the words of some texts, and guesses which of them a misspelt word stands for. */
export class Speller {
  private readonly known = new Set<string>();
  /** Few people miss a word's first sound, so only the words that share it are compared. */
  private readonly byFirstSound = new Map<string, { word: string; folded: string; sound: string }[]>();

  constructor(texts: Iterable<string>) {
    for (const word of [...texts].join(' ').toLowerCase().match(TYPED_WORD) ?? []) {
      const folded = fold(word);
      const isNew = !this.known.has(folded);
      this.known.add(folded);
      if (!isNew || folded.length < SHORTEST - 1) continue;
      const entry = { word, folded, sound: soundOf(folded) };
      const first = entry.sound.charAt(0);
      if (!this.byFirstSound.get(first)?.push(entry)) this.byFirstSound.set(first, [entry]);
    }
  }

  knows(folded: string): boolean {
    return formsOf(folded).some((form) => this.known.has(form));
  }

  /** In no order. */
  guess(typed: string): Guess[] {
    if (typed.length < SHORTEST || /\d/.test(typed)) return [];
    const tolerance = toleranceFor(typed);
    const heard = soundOf(typed);
    return (this.byFirstSound.get(heard.charAt(0)) ?? [])
      .map(({ word, folded, sound }) => ({
        word,
        distance: folded.startsWith(typed)
          ? 0.5
          : Math.min(
              slipsBetween(typed, folded, tolerance),
              slipsBetween(heard, sound, tolerance - 0.5) + 0.5,
            ),
      }))
      .filter(({ distance }) => distance <= tolerance);
  }
}
