/** What the clocks of `timeZone` show at `instant`, as if it were UTC. */
function clockIn(timeZone: string, instant: number): Date {
  // Swedish writes dates in the order of ISO 8601.
  return new Date(`${new Date(instant).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T')}Z`);
}

/** The instant at which the clocks of `timeZone` show `time` (HH:MM), `inDays` from today there. */
export function atWallClock(timeZone: string, inDays: number, time: string): Date {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const day = clockIn(timeZone, Date.now());
  day.setUTCDate(day.getUTCDate() + inDays);
  const wanted = day.setUTCHours(hours, minutes, 0, 0);
  const correct = (guess: number): number => guess + wanted - clockIn(timeZone, guess).getTime();
  // Twice, because the first guess may lie across a change to or from summer time.
  return new Date(correct(correct(wanted)));
}
