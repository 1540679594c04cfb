import { MAX_LENGTH } from '@bouture/shared/contract';
import { z } from 'zod';
import { ApiError } from '../http/api-error';
import { email, optional, requiredIfAbsent, text, upload } from '../http/fields';
import type { EventDetails } from './queries';
import { instantAt, isTimeZone } from './wall-clock';

const DEFAULT_TIME_ZONE = 'Europe/Paris';

export const eventForm = z.object({
  title: text(MAX_LENGTH.title),
  description: text(MAX_LENGTH.description),
  date: z.iso
    .date(requiredIfAbsent)
    .refine((date) => date === '' || date.startsWith('20'))
    .describe('The day in `time_zone`, from 2000 to 2099'),
  time: z.iso.time({ ...requiredIfAbsent, precision: -1 }).describe('HH:MM on the clocks of `time_zone`'),
  time_zone: optional(z.string().refine(isTimeZone)).describe(`An IANA name; ${DEFAULT_TIME_ZONE} if absent`),
  location: text(MAX_LENGTH.title),
  organized_by: text(MAX_LENGTH.name),
  organizer_email: email,
  image: optional(upload),
});

export function detailsOf(form: z.infer<typeof eventForm>): EventDetails {
  const { title, description, location, time_zone: timeZone = DEFAULT_TIME_ZONE } = form;
  const eventDate = instantAt(timeZone, form.date, form.time);
  if (!eventDate) throw new ApiError('time_skipped', { field: 'time' });
  return {
    title,
    description,
    eventDate,
    timeZone,
    location,
    organizedBy: form.organized_by,
    organizerEmail: form.organizer_email,
  };
}
