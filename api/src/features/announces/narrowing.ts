// Left to itself, the planner walks a whole sort index in the hope of meeting matches soon. So each search
// is bounded: by a window, by a town's own index, or by a fence (OFFSET 0) that hides the order from it.
import type { PostKind } from '@bouture/shared/contract';
import { and, sql, type SQL } from 'drizzle-orm';
import { hasTermByIndex, matchesByIndex } from '../../services/search/query';
import { termOf, WANTED } from '../../services/search/terms';
import type { Town } from '../places/towns';
import { announces } from './tables';

/** How many posts are tried, in the order asked for, before the indexes of words and towns. */
export const WINDOW = 2000;

export const codesOf = (towns: Town[]): SQL => sql`${`{${towns.map(({ code }) => code).join()}}`}::text[]`;

export const isIn = (towns: Town[]): SQL => sql`${announces.town} = any(${codesOf(towns)})`;

/** The ids are settled first, so only one page of whole rows is read. */
export const isAmong = (ids: SQL): SQL => sql`${announces.id} = any(array(${ids}))`;

export function foundByIndex(q: string | undefined, kind: PostKind): SQL | undefined {
  const isWanted = q && kind === 'wanted' ? hasTermByIndex(announces.search, [termOf(WANTED)]) : undefined;
  return and(matchesByIndex(announces.search, q), isWanted);
}
