import { LINKS } from './fillers';
import { formsOf } from './forms';
import { wordsOf } from './words';

export interface Phrase<Meaning> {
  meaning: Meaning;
  /** Where its words are among the text's, without its links. */
  places: number[];
}

/** Finds phrases of one or more words in a text, in the singular or the plural. */
export class PhraseBook<Meaning> {
  private readonly byFirstWord = new Map<string, { rest: string[]; meaning: Meaning }[]>();

  add(phrase: string, meaning: Meaning): void {
    const [first = '', ...rest] = wordsOf(phrase).filter((word) => !LINKS.has(word));
    this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), { rest, meaning }]);
  }

  /**
   * The longest first, then in the order of the text, then of the book. A phrase takes its words from any
   * shorter one, so a "laurier-rose" is neither a "laurier" nor a "rose".
   */
  findIn(words: string[]): Phrase<Meaning>[] {
    const kept = words.flatMap((word, place) => (LINKS.has(word) ? [] : { place, forms: formsOf(word) }));
    const found = kept.flatMap(({ forms }, start) =>
      forms
        .flatMap((form) => this.byFirstWord.get(form) ?? [])
        .filter(({ rest }) => rest.every((word, index) => kept[start + 1 + index]?.forms.includes(word)))
        .map(({ rest, meaning }) => ({
          meaning,
          places: kept.slice(start, start + 1 + rest.length).map(({ place }) => place),
        })),
    );
    const takenBy = new Map<number, string>();
    return found
      .sort((a, b) => b.places.length - a.places.length)
      .filter(({ places }) => {
        const span = places.join();
        if (places.some((place) => (takenBy.get(place) ?? span) !== span)) return false;
        for (const place of places) takenBy.set(place, span);
        return true;
      });
  }
}
