import type { AnnounceSort, Category, PostKind } from '@bouture/shared/contract';
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { beyond, orderByOf, type Position } from '../../http/paging';
import { LISTED } from './listed';
import { ORDERS, selectRows, type Row } from './queries';
import { announces } from './tables';

export interface Browsing extends Partial<Position> {
  sort: Exclude<AnnounceSort, 'nearest'>;
  kind: PostKind;
  category: Category | undefined;
  limit: number;
}

type Statement = (db: Database, browsing: Browsing) => Promise<Row[]>;

const statements = new Map<string, Statement>();

function prepare({ sort, category, id }: Browsing): Statement {
  return prepared((db, given: Given<Browsing>) =>
    selectRows(db)
      .where(
        and(
          LISTED,
          eq(announces.kind, given.kind),
          category && eq(announces.category, given.category),
          id === undefined ? undefined : beyond(ORDERS[sort], given),
        ),
      )
      .orderBy(...orderByOf(ORDERS[sort]))
      .limit(sql.placeholder('limit')),
  );
}

/** The list without words or a region, which one index holds in order. Each of its shapes has a statement. */
export function browse(db: Database, browsing: Browsing): Promise<Row[]> {
  const shape = [browsing.sort, browsing.category === undefined, browsing.id === undefined].join();
  const statement = statements.get(shape) ?? prepare(browsing);
  statements.set(shape, statement);
  return statement(db, browsing);
}
