import { eventPath, type CommunityEvent } from '@bouture/shared/contract';
import { EVENTS } from '../../requests';
import type { Fields, Kind } from '../kind';

/** What the clocks show at the venue, wherever the moderator is. The API turns it back into an instant. */
function wallClockOf({ event_date, time_zone: timeZone }: CommunityEvent): Fields {
  // Swedish writes dates in the order of ISO 8601.
  const [date = '', time = ''] = new Date(event_date).toLocaleString('sv-SE', { timeZone }).split(' ');
  return { date, time: time.slice(0, 'HH:MM'.length), time_zone: timeZone };
}

export const EVENT_KIND: Kind<CommunityEvent> = {
  ...EVENTS,
  name: 'events',
  blank: {
    title: '',
    date: '',
    time: '',
    time_zone: 'Europe/Paris',
    location: '',
    organized_by: '',
    organizer_email: '',
    description: '',
    image: '',
  },
  fieldsOf: (event) => ({
    title: event.title,
    ...wallClockOf(event),
    location: event.location,
    organized_by: event.organized_by,
    organizer_email: event.organizer_email,
    description: event.description,
    image: event.image ?? '',
  }),
  publicPath: eventPath,
};
