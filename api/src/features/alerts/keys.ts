// An index narrows the alerts to those that share a subject and a square of the map with a post, so that the others
// cost nothing. It only narrows: `matching.ts` decides.
import { MAX_RADIUS_KM } from '@bouture/shared/contract';
import { spellingsOf } from '../../services/search/corrections';
import { demandsOf } from '../../services/search/query';
import { EDITION } from '../../services/search/terms';
import { EARTH_DIAMETER_KM } from '../places/distance';
import { townSpellers } from '../places/locate';
import { townByCode, type Town } from '../places/towns';
import type { alerts } from './tables';

const ANYWHERE = 'ANYWHERE';

/** An alert has the squares that its circle may touch, in the first of these grids that is as wide as its radius. */
const SIDES_KM = [5, 10, 25, 50, 100, MAX_RADIUS_KM];

/** The squares of one grid that come within `km` of a town. */
function squaresNear({ y, z }: Town, side: number, km = 0): string[] {
  function span(axis: number): number[] {
    const at = (axis * EARTH_DIAMETER_KM) / 2;
    const first = Math.floor((at - km) / side);
    return Array.from({ length: Math.floor((at + km) / side) - first + 1 }, (_, step) => first + step);
  }
  return span(y).flatMap((east) => span(z).map((north) => `IN ${side} ${east} ${north}`));
}

type Search = Pick<typeof alerts.$inferSelect, 'q' | 'category' | 'town' | 'radiusKm'>;

/** The query as it was typed, then as a search would spell it. */
export const readingsOf = (q: string): string[] => [q, ...spellingsOf(q, townSpellers())];

/** Of each reading, the demand with the longest word, which is most often the rarest. */
function subjectsOf(q: string): string[] {
  return readingsOf(q).flatMap(
    (reading) => demandsOf(reading).sort(([a = ''], [b = '']) => b.length - a.length)[0] ?? [],
  );
}

/** So many alerts share a category that it is joined to each square: a post then reads none from elsewhere. */
function wordlessKeys(category: Search['category'], squares: string[]): string[] {
  return squares.map((square) => `${category ?? 'ALL'} ${square}`);
}

export function keysOfAlert({ q, category, town, radiusKm }: Search): { keys: string[]; edition: number } {
  const origin = townByCode(town ?? '');
  const side = radiusKm && SIDES_KM.find((km) => km >= radiusKm);
  const squares = origin && side ? squaresNear(origin, side, radiusKm) : [ANYWHERE];
  return {
    keys: q ? [...new Set(subjectsOf(q)), ...squares] : wordlessKeys(category, squares),
    edition: EDITION,
  };
}

/** An alert that finds the post has one of the `wordless` keys, or one of the `squares` and a beginning of its words. */
export function keysOfPost(
  category: Search['category'],
  town: Town | undefined,
): Record<'wordless' | 'squares', string[]> {
  const squares = [ANYWHERE, ...(town ? SIDES_KM.flatMap((side) => squaresNear(town, side)) : [])];
  return { squares, wordless: [...wordlessKeys(category, squares), ...wordlessKeys(null, squares)] };
}
