import { ApiError } from '../../http/api-error';
import { END_NOT_AFTER_START, END_TIME_MISSING, TIME_SKIPPED } from './problems';
import { clockIn, endOfDay, instantAt } from './wall-clock';

export interface Schedule {
  eventDate: Date;
  endDate: Date | null;
  timeZone: string;
}

/** A schedule as it is typed. Without `end_time` there is no end; without `end_date` it is on the first day. */
export interface Clocks {
  date: string;
  time: string;
  end_date: string;
  end_time: string;
  time_zone: string;
}

function shownAt(timeZone: string, instant: Date): [date: string, time: string] {
  const clock = new Date(clockIn(timeZone, instant.getTime())).toISOString();
  return [clock.slice(0, 10), clock.slice(11, 16)];
}

export function clocksOf({ eventDate, endDate, timeZone }: Schedule): Clocks {
  const [date, time] = shownAt(timeZone, eventDate);
  const [lastDay, end_time] = endDate ? shownAt(timeZone, endDate) : [date, ''];
  return { date, time, end_date: lastDay === date ? '' : lastDay, end_time, time_zone: timeZone };
}

/** The clocks show some times twice, so an instant of `before` that they still show is not worked out again. */
export function scheduleOf(clocks: Clocks, before?: Schedule): Schedule {
  const { time_zone: timeZone } = clocks;
  function instant(date: string, time: string, field: string, earlier?: Date | null): Date {
    const isKept =
      earlier && before?.timeZone === timeZone && shownAt(timeZone, earlier).join() === `${date},${time}`;
    const result = isKept ? earlier : instantAt(timeZone, date, time);
    if (!result) throw new ApiError(TIME_SKIPPED, { field });
    return result;
  }

  const eventDate = instant(clocks.date, clocks.time, 'time', before?.eventDate);
  if (!clocks.end_time) {
    if (clocks.end_date) throw new ApiError(END_TIME_MISSING, { field: 'end_time' });
    return { eventDate, endDate: null, timeZone };
  }
  const lastDay = clocks.end_date || clocks.date;
  const endDate = instant(lastDay, clocks.end_time, 'end_time', before?.endDate);
  if (endDate <= eventDate) {
    throw new ApiError(END_NOT_AFTER_START, { field: lastDay < clocks.date ? 'end_date' : 'end_time' });
  }
  return { eventDate, endDate, timeZone };
}

/** An event is upcoming until its end, or else until the end of its day where it takes place. */
export function upcomingUntil({ eventDate, endDate, timeZone }: Schedule): Date {
  return endDate ?? endOfDay(timeZone, eventDate);
}
