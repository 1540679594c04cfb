import { endOfDay, startOfDay } from 'date-fns';

/** Groups by the reader's calendar day. The order is kept, even if a server's clock stepped back. */
export function groupByDay<T extends { created_at: string }>(messages: T[]): { day: string; items: T[] }[] {
  const days: { day: string; items: T[] }[] = [];
  let end = -Infinity;
  for (const message of messages) {
    if (Date.parse(message.created_at) > end) {
      days.push({ day: startOfDay(message.created_at).toISOString(), items: [] });
      end = endOfDay(message.created_at).getTime();
    }
    days.at(-1)?.items.push(message);
  }
  return days;
}
