import { startOfDay } from 'date-fns';

/** Groups by the reader's calendar day. The order is kept, even if a server's clock stepped back. */
export function groupByDay<T extends { created_at: string }>(messages: T[]): { day: string; items: T[] }[] {
  const days: { day: string; items: T[] }[] = [];
  for (const message of messages) {
    const day = startOfDay(message.created_at).toISOString();
    const last = days.at(-1);
    if (last && day <= last.day) last.items.push(message);
    else days.push({ day, items: [message] });
  }
  return days;
}
