import { derivedFrom } from '@bouture/api/announce-columns';
import { allTowns } from '@bouture/api/towns';
import { CATEGORIES } from '@bouture/shared/contract';
import { Random } from './random';
import * as words from './vocabulary';

/** Whatever their number, the posts span these three years. */
export const PERIOD = { from: Date.UTC(2022, 0), to: Date.UTC(2025, 0) };
export const POSTS_PER_MEMBER = 10;
export const SUSPENDED_ONE_IN = 200;

/** Reviews take their time, so the list's order is not that of the ids. */
const LONGEST_REVIEW = 2 * 24 * 60 * 60 * 1000;

type Place = Record<'town' | 'city' | 'postal_code', string>;

/** In the order of the table of towns, which is by population. */
function listPlaces(): Place[] {
  return allTowns().map(({ code, name, postalCodes }) => ({
    town: code,
    city: name,
    postal_code: postalCodes[0] ?? '',
  }));
}

function describe(random: Random, rareWord: string | undefined): string[] {
  const sentences = new Set(
    Array.from({ length: 1 + random.below(5) }, () => random.favour(words.SENTENCES)),
  );
  sentences.add(random.pick(Object.values(random.pick([words.SIDES.indoors, words.SIDES.outdoors]))));
  if (random.share() < 0.5) sentences.add(`Variété « ${random.favour(words.NAMES, 20)} ».`);
  if (random.share() < words.UNCOMMON_SHARE * words.UNCOMMON_WORDS.length) {
    sentences.add(`Sujet ${random.pick(words.UNCOMMON_WORDS)}.`);
  }
  if (rareWord) sentences.add(`Un vrai ${rareWord}.`);
  return [...sentences];
}

/** Rows of `announces`, skewed in their towns, owners, categories and words. About four in five are listed. */
export function* generatePosts(count: number): Generator<object> {
  const random = new Random(count);
  const places = listPlaces();

  for (let id = 1; id <= count; id++) {
    // A prime step scatters the rare words. Their posts are listed, so that the smallest site has one of each.
    const rareWord = words.RARE_WORDS[(id * 7919) % words.RARE_ONE_IN];
    const [review, fate] = rareWord ? [0, 0] : [random.share(), random.share()];
    const category = random.favour(CATEGORIES);
    const title = `${random.favour(words.FORMS)} ${random.favour(words.PLANTS[category])}`;
    const description = describe(random, rareWord).join(' ');
    const place = random.favour(places, 10);
    const written = PERIOD.from + ((PERIOD.to - PERIOD.from) * id) / count;
    const date = new Date(written).toISOString();
    const status = review < 0.95 ? 'accepted' : review < 0.97 ? 'pending' : 'rejected';
    const post = { title, description, category, ...place, country: 'France' };
    const { sortTitle, plant, search, edition } = derivedFrom(post);
    yield {
      id,
      user_id: 1 + (rareWord ? 0 : random.rank(count / POSTS_PER_MEMBER, count / 1000)),
      ...post,
      plant,
      picture: `public/${id.toString(16).padStart(32, '0')}`,
      availability: fate < 0.8 ? 'available' : fate < 0.85 ? 'reserved' : 'given',
      status,
      sort_title: sortTitle,
      search,
      edition,
      // So that no server starts mailing their owners.
      confirmed_at: '2999-01-01',
      created_at: date,
      updated_at: date,
      published_at: status === 'accepted' ? new Date(written + review * LONGEST_REVIEW).toISOString() : null,
    };
  }
}
