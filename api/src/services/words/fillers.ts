// Folded words that do not say which plant is meant.
import { formsOf } from './forms';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const inBothNumbers = (words: string): Set<string> => new Set(words.split(/\s+/).flatMap(formsOf));

/** A name is the same with or without them: "herbe de la pampa", "herbe de pampa". */
export const LINKS = setOf('de du des d le la les l a au aux en of the s x');

export const SMALL_WORDS = new Set([
  ...LINKS,
  ...setOf(`un une et ou pour avec sur dans par chez pres je j mon ma mes ce cet cette ces quelques
    an and or for with in on at to from near i my some any`),
]);

/** Nearly any post could have them. */
export const GENERIC_WORDS = inBothNumbers(`bouture plante plant pied pousse rejet semis bebe lot
  cutting seedling sapling offshoot baby don donne donner adopter gratuit gratuite cherche recherche free looking`);

/** They narrow a search, unless that leaves nothing. */
export const DETAILS =
  inBothNumbers(`graine bulbe tubercule rhizome stolon drageon pot jeune petit petite mini
  grand grande gros grosse beau bel belle joli jolie seed bulb tuber runner potted young small little big large`);

export const isFiller = (word: string): boolean => SMALL_WORDS.has(word) || GENERIC_WORDS.has(word);
