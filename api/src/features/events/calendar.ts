import { TZDate } from '@date-fns/tz';
import { ICalCalendar } from 'ical-generator';
import { tzlib_get_ical_block as describeZone } from 'timezones-ical-library';
import { sortKey } from '../../services/words/words';
import type { EventRow } from './queries';

/** RFC 5545 has no way to write a control character other than a tab or a line break. */
const writable = (text: string): string => text.replace(/[^\P{Cc}\t\r\n]/gu, ' ');

/** The event as an iCalendar file, by the clocks of its zone. A zone without known rules gives way to UTC. */
export function calendarOf(event: EventRow, url: string): string {
  const { id, createdAt, updatedAt, timeZone } = event;
  const [rules, parameter] = timeZone === 'UTC' ? [] : describeZone(timeZone);
  const local = (instant: Date): Date => new TZDate(instant, timeZone);
  const calendar = new ICalCalendar({
    prodId: { company: 'Bouture', product: 'Events' },
    timezone: { name: null, generator: () => rules ?? null },
  });
  calendar.createEvent({
    // The same through edits and a change of the site's address, and unlike that of another site's event.
    id: `bouture-event-${id}-${createdAt.getTime()}`,
    // A calendar replaces its copy only with one of a higher number.
    sequence: Math.max(0, Math.ceil((updatedAt.getTime() - createdAt.getTime()) / 1000)),
    stamp: updatedAt,
    start: local(event.eventDate),
    end: event.endDate && local(event.endDate),
    // The rules go by a zone's main name: those of Montréal are Toronto's.
    timezone: parameter?.replace('TZID=', '') ?? null,
    summary: writable(event.title),
    location: writable(event.location),
    // With an ORGANIZER property, calendars would take the file for an invitation to answer.
    description: writable(`${event.description}\n\n${event.organizedBy}\n${event.organizerEmail}`),
    url,
  });
  return `${calendar.toString()}\r\n`;
}

/** Only ASCII letters, digits and hyphens, so it needs no escaping in a header or on a disk. */
export function calendarFileName({ id, title }: EventRow): string {
  const words =
    sortKey(title)
      .slice(0, 60)
      .match(/[a-z\d]+/g) ?? [];
  return `${[...words, id].join('-')}.ics`;
}
