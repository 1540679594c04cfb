import type { Scene } from '../../testing/guards/scene';
import type { Prepare, Row } from '../../testing/guards/table';
import { detailsOf } from './event-form';
import { createEvent } from './queries';

const EVENT = {
  title: 'Donnerie de plantes',
  description: 'Apportez vos boutures.',
  date: '2099-05-01',
  time: '14:00',
  end_date: '2099-05-02',
  end_time: '18:00',
  time_zone: 'Europe/Paris',
  location: 'Nantes',
  organized_by: 'Les Mains vertes',
  organizer_email: 'donnerie@example.org',
};

const announce = ({ site }: Scene): ReturnType<typeof createEvent> =>
  createEvent(site.services.db, { ...detailsOf(EVENT), picture: null });

const newEvent: Prepare = () => ({ body: EVENT });
const event: Prepare = async (scene) => ({ params: { id: (await announce(scene)).id } });

const edit: Prepare = async (scene) => {
  const { id, updated_at } = await announce(scene);
  return { params: { id }, body: { ...EVENT, updated_at } };
};

// prettier-ignore
export const rows: Row[] = [
  //                            guest unver. susp. stranger owner moder.
  ['GET /events',               200,  200,   200,  200,     200,  200, event],
  ['GET /events/{id}',          200,  200,   200,  200,     200,  200, event],
  ['GET /events/{id}/calendar', 200,  200,   200,  200,     200,  200, event],
  ['POST /events',              401,  403,   403,  403,     403,  201, newEvent],
  ['PUT /events/{id}',          401,  403,   403,  403,     403,  200, edit],
  ['POST /events/{id}',         401,  403,   403,  403,     403,  200, edit],
  ['DELETE /events/{id}',       401,  403,   403,  403,     403,  204, event],
];
