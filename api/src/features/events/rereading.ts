import { eq, inArray } from 'drizzle-orm';
import type { Database } from '../../database/database';
import type { Rereading } from '../../services/feature';
import { plantsOfWriting, searchColumns, type SearchColumns } from '../../services/search/terms';
import type { EventDetails } from './event-form';
import { events } from './tables';

export function searchColumnsOf({ title, description, location, organizedBy }: EventDetails): SearchColumns {
  return searchColumns({
    texts: [title, description, location, organizedBy],
    plants: plantsOfWriting(title, description),
  });
}

async function reread(tx: Database, ids: number[]): Promise<void> {
  for (const event of await tx.select().from(events).where(inArray(events.id, ids)))
    await tx.update(events).set(searchColumnsOf(event)).where(eq(events.id, event.id));
}

export const eventsRereading: Rereading = { table: events, reread };
