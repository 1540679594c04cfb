import type { Page, PageRequest } from '../../http/paging';
import { onFirstUse } from '../../system/on-first-use';
import { DETAILS, isFiller } from '../words/fillers';
import { Speller } from '../words/speller';
import { fold, TYPED_WORD } from '../words/words';
import { PHRASES } from './meanings';

/** Each one costs a search. */
const MOST_SPELLINGS = 2;
const MOST_WORDS = 8;

const plantWords = onFirstUse(
  () =>
    new Speller([
      ...PHRASES.map(([phrase]) => phrase),
      'bouture plante graine cutting seedling panaché variegata variegated vivace arbuste potager balcon terreau',
      'arrosage arroser rempotage rempoter bouturage bouturer atelier watering repotting workshop',
    ]),
);

/** The likeliest first. None for a word that is spelt right. */
function guessesFor(typed: string, spellers: Speller[]): string[] {
  const word = fold(typed);
  if (isFiller(word) || DETAILS.has(word) || spellers.some((speller) => speller.knows(word))) return [];
  return spellers
    .flatMap((speller) => speller.guess(word))
    .sort((a, b) => a.distance - b.distance)
    .map((guess) => guess.word);
}

/** Other ways to spell the query, the likeliest first. */
export function spellingsOf(query: string, spellers: Speller[]): string[] {
  const words: string[] = query.match(TYPED_WORD) ?? [];
  if (words.length > MOST_WORDS) return [];
  const guesses = words.map((word) => guessesFor(word, [plantWords(), ...spellers]));
  const best = words.map((word, place) => guesses[place]?.[0] ?? word);
  // A word that no speller knows may be right all the same, as a variety's name is.
  const oneByOne = [0, 1].flatMap((rank) =>
    guesses.map((some, place) => words.map((word, at) => (at === place && some[rank]) || word)),
  );
  const spellings = new Set([best, ...oneByOne].map((one) => one.join(' ')));
  spellings.delete(words.join(' '));
  return [...spellings].slice(0, MOST_SPELLINGS);
}

/** What to try in place of a query that finds nothing: its spellings, then less of it. An empty one asks for everything. */
function correctionsOf(query: string, spellers: Speller[]): string[] {
  const spellings = spellingsOf(query, spellers);
  const words = (spellings[0] ?? query).match(TYPED_WORD)?.filter((word) => !isFiller(fold(word)));
  if (words?.length === 0) return [...spellings, ''];
  const essential = words?.filter((word) => !DETAILS.has(fold(word))) ?? [];
  return essential.length > 0 && essential.length !== words?.length
    ? [...spellings, essential.join(' ')]
    : spellings;
}

/** When the query finds nothing, the first page of a correction that does. Its items say so, and its next page keeps to it. */
export async function readOrCorrect<Item extends { corrected_q?: string | undefined }>(
  { q, cursor }: Pick<PageRequest, 'cursor'> & { q?: string | undefined },
  read: (q: string | undefined) => Promise<Page<Item>>,
  spellers: () => Speller[] = () => [],
): Promise<Page<Item>> {
  const asTyped = await read(q);
  if (asTyped.items.length > 0 || !q || cursor !== undefined) return asTyped;
  for (const corrected of correctionsOf(q, spellers())) {
    const { items, next } = await read(corrected);
    if (items.length === 0) continue;
    return {
      items: items.map((item) => ({ ...item, corrected_q: corrected || undefined })),
      next: next && { ...next, q: corrected },
    };
  }
  return asTyped;
}
