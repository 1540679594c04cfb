import { PLANT_CHOICE } from '@bouture/shared/contract';
import { onFirstUse } from '../../system/on-first-use';
import { DETAILS, GENERIC_WORDS } from '../words/fillers';
import { PhraseBook } from '../words/phrase-book';
import { wordsOf } from '../words/words';
import { holds, plantNamed, PLANTS, type Entry } from './table';

const book = onFirstUse(() => {
  const names = new PhraseBook<{ entry: Entry; isEveryday?: boolean }>();
  // Common names come first: a "géranium" is a Pelargonium, whatever botanists say.
  for (const entry of PLANTS)
    for (const { text, isEveryday } of entry.commonNames) names.add(text, { entry, isEveryday });
  for (const entry of PLANTS) for (const name of entry.latinNames) names.add(name, { entry });
  return names;
});

/** No name runs across these: "laurier, rose" are two plants. */
const BREAK = /[,;:+/&!?\n]|(?<!var|subsp)\.\s/g;
const BEFORE_A_NOUN = /^(d|de|du|des|un|une|mon|ma|mes|of|my|\d+)$/;

/** "Rose ancienne" and "Boutures de rose" name a plant, and "Géranium rose" a colour. */
function standsAsNoun(before: string | undefined): boolean {
  return (
    before === undefined || BEFORE_A_NOUN.test(before) || GENERIC_WORDS.has(before) || DETAILS.has(before)
  );
}

/** The plants that a text names, the longest name first. Everyday words can name one only in a title. */
export function plantsIn(text: string, kind: 'title' | 'prose'): Entry[] {
  const words = text
    .split(BREAK)
    .flatMap((clause, index) => [...(index > 0 ? [','] : []), ...wordsOf(clause)]);
  const byPlace = new Map<number, Entry>();
  for (const { meaning, places } of book().findIn(words)) {
    const [start = 0] = places;
    const counts = !meaning.isEveryday || (kind === 'title' && standsAsNoun(words[start - 1]));
    if (counts && !byPlace.has(start)) byPlace.set(start, meaning.entry);
  }
  return [...new Set(byPlace.values())];
}

export interface Identity {
  /** The plant that the post offers. */
  match: Entry | undefined;
  /** Those under whose names it is found. */
  offered: Entry[];
  /** One that may not be exchanged, be it only in the title. */
  banned: Entry | undefined;
}

/** `choice` is the owner's: a Latin name, or one of PLANT_CHOICE. */
export function identify(title: string, choice: string = PLANT_CHOICE.auto): Identity {
  const named = plantsIn(title, 'title');
  const chosen = plantNamed(choice);
  const offered = choice === PLANT_CHOICE.auto ? named : chosen ? [chosen] : [];
  return {
    // Of "Orchidée Phalaenopsis", the second word says more.
    match: offered.find((entry) => !offered.some((other) => holds(entry, other))),
    offered,
    banned: [...offered, ...named].find(({ plant }) => plant.banned),
  };
}
