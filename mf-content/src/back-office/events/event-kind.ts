import { eventPath, type CommunityEvent } from '@bouture/shared/contract';
import { EVENTS } from '../../requests';
import type { Fields, Kind } from '../kind';
import { zoneLabel } from './zone-label';

/** What the clocks show at the venue, wherever the moderator is. The API turns it back into an instant. */
function wallClockOf({ event_date, end_date, time_zone: timeZone }: CommunityEvent): Fields {
  function shownAt(instant: string): [date: string, time: string] {
    // Swedish writes dates in the order of ISO 8601.
    const [date = '', time = ''] = new Date(instant).toLocaleString('sv-SE', { timeZone }).split(' ');
    return [date, time.slice(0, 'HH:MM'.length)];
  }
  const [date, time] = shownAt(event_date);
  const [lastDay, end_time] = end_date ? shownAt(end_date) : [date, ''];
  // An end on the first day has no date of its own, so it follows when that day is moved.
  return { date, time, end_date: lastDay === date ? '' : lastDay, end_time, time_zone: timeZone };
}

export const EVENT_KIND: Kind<CommunityEvent> = {
  ...EVENTS,
  name: 'events',
  blank: {
    title: '',
    date: '',
    time: '',
    end_date: '',
    end_time: '',
    time_zone: 'Europe/Paris',
    location: '',
    organized_by: '',
    organizer_email: '',
    description: '',
    image: '',
  },
  optional: ['end_date', 'end_time', 'image'],
  labels: { time_zone: zoneLabel },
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
