import type { Conversation } from '@bouture/shared/contract';

type Activity = Pick<Conversation, 'id' | 'last_sent_at' | 'created_at'>;

export function activeAt({ last_sent_at, created_at }: Activity): string {
  return last_sent_at ?? created_at;
}

const timeOf = (conversation: Activity): number => Date.parse(activeAt(conversation));

export function mostRecentFirst<T extends Activity>(conversations: T[]): T[] {
  return conversations.toSorted((a, b) => timeOf(b) - timeOf(a) || b.id - a.id);
}

/** Events and answers can overtake each other. */
export function isOutdated(view: Activity, known: Activity[]): boolean {
  return known.some((other) => other.id === view.id && timeOf(other) > timeOf(view));
}
