import { only } from '../database/database';
import { events } from '../database/schema';
import { DAY, fromNow } from '../durations';
import { searchVector } from '../search/search';
import type { Prepare, Row } from '../testing/guards/table';

const EVENT = {
  title: 'Troc de plantes',
  description: 'Apportez vos boutures.',
  eventDate: fromNow(DAY),
  timeZone: 'Europe/Paris',
  location: 'Nantes',
  organizedBy: 'Les Mains vertes',
  organizerEmail: 'troc@example.org',
  search: searchVector('Troc de plantes'),
};

const event: Prepare = async ({ site }) => ({
  params: { id: only(await site.services.db.insert(events).values(EVENT).returning()).id },
});

// prettier-ignore
export const rows: Row[] = [
  //                   guest unver. susp. stranger owner moder.
  ['GET /events',      200,  200,   200,  200,     200,  200, event],
  ['GET /events/{id}', 200,  200,   200,  200,     200,  200, event],
];
