import { problem } from '../../http/problems';

export const TIME_SKIPPED = problem(
  'time_skipped',
  422,
  'Cette heure n’existe pas ce jour-là, à cause du changement d’heure.',
  'This time does not exist on that day, because the clocks go forward.',
);

export const END_NOT_AFTER_START = problem(
  'end_not_after_start',
  422,
  'La fin doit venir après le début. Si l’événement se termine un autre jour, indiquez sa date de fin.',
  'The end must come after the start. If the event ends on another day, give its end date.',
);

export const END_TIME_MISSING = problem(
  'end_time_missing',
  422,
  'Indiquez aussi l’heure de fin, ou effacez la date de fin.',
  'Give the end time too, or clear the end date.',
);
