// An index narrows the alerts to those that share a subject and a square of the map with a post, so that the others
// cost nothing. It only narrows: `matching.ts` decides.
import { MAX_RADIUS_KM } from '@bouture/shared/contract';
import { spellingsOf } from '../../services/search/corrections';
import { demandsOf } from '../../services/search/query';
import { EDITION, termOf } from '../../services/search/terms';
import { EARTH_DIAMETER_KM } from '../places/distance';
import { townSpellers } from '../places/locate';
import { townByCode, type Town } from '../places/towns';
import type { alerts } from './tables';

const ANY_SUBJECT = 'ANY SUBJECT';
const ANYWHERE = 'ANYWHERE';

/** An alert lies in a square at least as wide as its radius, so a post that it finds lies there or next to it. */
const SIDES_KM = [5, 10, 25, 50, 100, MAX_RADIUS_KM];

function squareOf({ y, z }: Town, side: number, east = 0, north = 0): string {
  const along = (axis: number): number => Math.floor((axis * EARTH_DIAMETER_KM) / 2 / side);
  return `AT ${side} ${along(y) + east} ${along(z) + north}`;
}

type Search = Pick<typeof alerts.$inferSelect, 'q' | 'category' | 'town' | 'radiusKm'>;

/** The query as it was typed, then as a search would spell it. */
export const readingsOf = (q: string): string[] => [q, ...spellingsOf(q, townSpellers())];

/** Of each reading, the demand with the longest word, which is most often the rarest. */
function subjectsOf({ q, category }: Search): string[] {
  if (!q) return [category ? termOf(category) : ANY_SUBJECT];
  return readingsOf(q).flatMap(
    (reading) => demandsOf(reading).sort(([a = ''], [b = '']) => b.length - a.length)[0] ?? [],
  );
}

export function keysOfAlert(search: Search): { keys: string[]; edition: number } {
  const { town, radiusKm } = search;
  const origin = townByCode(town ?? '');
  const side = radiusKm && SIDES_KM.find((km) => km >= radiusKm);
  return {
    keys: [...new Set(subjectsOf(search)), origin && side ? squareOf(origin, side) : ANYWHERE],
    edition: EDITION,
  };
}

/** An alert that finds the post has one of each. */
export function keysOfPost(
  beginnings: string[],
  town: Town | undefined,
): Record<'subjects' | 'squares', string[]> {
  const steps = [-1, 0, 1];
  const around = (origin: Town): string[] =>
    SIDES_KM.flatMap((side) =>
      steps.flatMap((east) => steps.map((north) => squareOf(origin, side, east, north))),
    );
  return { subjects: [ANY_SUBJECT, ...beginnings], squares: [ANYWHERE, ...(town ? around(town) : [])] };
}
