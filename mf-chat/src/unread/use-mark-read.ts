import type { Conversation } from '@bouture/shared/contract';
import { useApi, useSession } from '@bouture/shared/runtime';
import { useEffect, useEffectEvent } from 'react';
import { markRead } from '../requests';
import { useTabVisible } from '../tab-visibility';
import { recount } from './recount';

const RETRY_MS = 5000;

/** Marks a conversation read while its latest messages are `shown` in a visible tab. */
export function useMarkRead(
  { id, unread_count, last_sent_at }: Conversation,
  shown: boolean,
  onRead: (conversation: Conversation) => void,
): void {
  const api = useApi();
  const { refresh } = useSession();
  const isDue = useTabVisible() && shown && unread_count > 0;
  const report = useEffectEvent(onRead);

  useEffect(() => {
    if (!isDue) return;
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const attempt = (): void =>
      void markRead(api, id).then(
        (conversation) => {
          recount(refresh);
          if (current) report(conversation);
        },
        () => {
          if (current) timer = setTimeout(attempt, RETRY_MS);
        },
      );
    attempt();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [api, refresh, id, isDue, unread_count, last_sent_at]);
}
