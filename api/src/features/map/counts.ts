import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { users } from '../../auth/tables';
import { rowsOf, type Database } from '../../database/database';
import type { Page } from '../../http/paging';
import { readOrCorrect } from '../../services/search/corrections';
import { areaOf, type Filters } from '../announces/filters';
import { isOfKind, IS_OPEN } from '../announces/listed';
import { foundByIndex } from '../announces/narrowing';
import { announces } from '../announces/tables';
import { townSpellers } from '../places/locate';
import { degreesOf, townByCode } from '../places/towns';

interface Count {
  town: string | null;
  count: number;
  corrected_q?: string | undefined;
}

async function countByTown(db: Database, filters: Filters): Promise<Page<Count>> {
  const { kind = 'offer', q, category } = filters;
  const suspended = sql`select ${users.id} from ${users} where ${isNotNull(users.suspendedAt)}`;
  const filter = and(
    IS_OPEN,
    isOfKind(kind),
    category && eq(announces.category, category),
    areaOf(filters).region,
    foundByIndex(q, kind),
    sql`${announces.userId} not in (${suspended})`,
  );
  const rows = await rowsOf<Count>(
    db,
    sql`select town, count(*)::int from ${announces} where ${filter} group by town`,
  );
  return { items: rows, next: undefined };
}

/** Writing up to 35,000 towns anew would take longer than counting their posts. */
const openings = new Map<string | null, string>();

/** A town's JSON, up to its count. Empty for a post that has no town. */
function openingOf(code: string | null): string {
  let opening = openings.get(code);
  if (opening === undefined) {
    const town = townByCode(code ?? '');
    const [latitude, longitude] = town ? degreesOf(town) : [];
    opening = town
      ? JSON.stringify({
          city: town.name,
          postal_code: town.postalCodes[0] ?? '',
          latitude,
          longitude,
        }).slice(0, -1)
      : '';
    openings.set(code, opening);
  }
  return opening;
}

/** The JSON of the towns in which a search finds posts, and the number of those. */
export async function readMap(db: Database, filters: Filters): Promise<{ json: Buffer; posts: number }> {
  const { items } = await readOrCorrect(filters, (q) => countByTown(db, { ...filters, q }), townSpellers);
  const corrected = items[0]?.corrected_q;
  const ending = corrected ? `,"corrected_q":${JSON.stringify(corrected)}}` : '}';
  const placed = items.filter(({ town }) => openingOf(town));
  return {
    json: Buffer.from(
      `[${placed.map(({ town, count }) => `${openingOf(town)},"count":${count}${ending}`).join()}]`,
    ),
    posts: placed.reduce((sum, { count }) => sum + count, 0),
  };
}
