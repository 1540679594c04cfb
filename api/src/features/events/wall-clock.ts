import { DAY } from '../../system/durations';

/** What the clocks of `timeZone` show at `instant`, as if it were UTC. */
export function clockIn(timeZone: string, instant: number): number {
  // Swedish writes dates in the order of ISO 8601.
  return Date.parse(`${new Date(instant).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T')}Z`);
}

/**
 * When the clocks of `timeZone` show `date` (YYYY-MM-DD) and `time` (HH:MM). Of an hour that autumn repeats,
 * it is the first; in one that spring skips, there is none.
 */
export function instantAt(timeZone: string, date: string, time: string): Date | undefined {
  const wanted = Date.parse(`${date}T${time}Z`);
  // The offset in force is that of the day before or that of the day after.
  const instant = [wanted - DAY, wanted + DAY]
    .map((near) => wanted - (clockIn(timeZone, near) - near))
    .find((guess) => clockIn(timeZone, guess) === wanted);
  return instant === undefined ? undefined : new Date(instant);
}

/** The first instant of the day that follows `instant` in `timeZone`. */
export function endOfDay(timeZone: string, instant: Date): Date {
  const clock = clockIn(timeZone, instant.getTime());
  const midnight = (Math.floor(clock / DAY) + 1) * DAY;
  const tomorrow = new Date(midnight).toISOString().slice(0, 10);
  // Where the clocks skip midnight, the day ends as they jump.
  return instantAt(timeZone, tomorrow, '00:00') ?? new Date(instant.getTime() + midnight - clock);
}

/** A zone's name, such as Europe/Paris. An offset is not one: it knows nothing of summer time. */
export function isTimeZone(name: string): boolean {
  if (!/^(UTC|[A-Z][a-z]+(\/[A-Z][\w+-]*)+)$/.test(name)) return false;
  try {
    clockIn(name, 0);
    return true;
  } catch {
    return false;
  }
}
