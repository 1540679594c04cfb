import { MAX_LENGTH } from '@bouture/shared/contract';
import { z } from 'zod';
import { email, optional, requiredIfAbsent, text, upload } from '../../http/fields';
import { clocksOf, scheduleOf, type Schedule } from './schedule';
import type { events } from './tables';
import { isTimeZone } from './wall-clock';

const DEFAULT_TIME_ZONE = 'Europe/Paris';

const day = z.iso.date(requiredIfAbsent).refine((date) => date === '' || date.startsWith('20'));
const hour = z.iso.time({ ...requiredIfAbsent, precision: -1 });

/** An edit that leaves the field out keeps it, and one that leaves it empty erases it. */
const erasable = (field: z.ZodType<string>): z.ZodOptional<z.ZodNullable<z.ZodType<string>>> =>
  z.union([z.literal(''), field], requiredIfAbsent).nullish();

export const eventForm = z.object({
  title: text(MAX_LENGTH.title),
  description: text(MAX_LENGTH.description),
  date: day.describe('The day in `time_zone`, from 2000 to 2099'),
  time: hour.describe('HH:MM on the clocks of `time_zone`'),
  end_date: erasable(day).describe('The last day; empty if it is the first. Null removes the end.'),
  end_time: erasable(hour).describe('HH:MM on that day, after the start; empty for an event without an end'),
  time_zone: optional(z.string().refine(isTimeZone)).describe(
    `An IANA name; ${DEFAULT_TIME_ZONE} for a new event without one`,
  ),
  location: text(MAX_LENGTH.title),
  organized_by: text(MAX_LENGTH.name),
  organizer_email: email,
  image: optional(upload),
});

export type EventForm = z.infer<typeof eventForm>;
export type EventDetails = Omit<
  typeof events.$inferSelect,
  'id' | 'picture' | 'upcomingUntil' | 'search' | 'edition' | 'createdAt' | 'updatedAt'
>;

/** `before` is the schedule of the event that the form edits. */
export function detailsOf(form: EventForm, before?: Schedule): EventDetails {
  const { title, description, location, date, time, time_zone = DEFAULT_TIME_ZONE } = form;
  const clocks = { date, time, end_date: form.end_date ?? '', end_time: form.end_time ?? '', time_zone };
  return {
    title,
    description,
    ...scheduleOf(clocks, before),
    location,
    organizedBy: form.organized_by,
    organizerEmail: form.organizer_email,
  };
}

/** Dates and times are those of the clocks, so an edit of the zone alone keeps what they show. */
export function detailsAfter(before: EventDetails, edit: Partial<EventForm>): EventDetails {
  const removesEnd = edit.end_date === null || edit.end_time === null;
  const form = {
    title: before.title,
    description: before.description,
    location: before.location,
    organized_by: before.organizedBy,
    organizer_email: before.organizerEmail,
    ...clocksOf(removesEnd ? { ...before, endDate: null } : before),
    ...edit,
    time_zone: edit.time_zone ?? before.timeZone,
  };
  return detailsOf(form, before);
}
