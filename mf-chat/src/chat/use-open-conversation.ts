import type { Conversation } from '@bouture/shared/contract';
import { useLoad } from '@bouture/shared/data';
import { useApi, type ApiError } from '@bouture/shared/runtime';
import { useCallback, useState } from 'react';
import { fetchConversation } from '../requests';

interface Opened {
  conversation: Conversation | undefined;
  error: ApiError | undefined;
  retry: () => void;
}

/** The list's live copy of a conversation, or a copy of its own while the list's pages lack it. */
export function useOpenConversation(id: number | undefined, list: Conversation[] | undefined): Opened {
  const api = useApi();
  const listed = list?.find((conversation) => conversation.id === id);
  const [kept, setKept] = useState(listed);
  if (listed && listed !== kept) setKept(listed);

  const [attempt, setAttempt] = useState({});
  const missingId = listed ? undefined : id;
  const { error } = useLoad(
    useCallback(
      async (signal: AbortSignal) => {
        if (missingId !== undefined) setKept(await fetchConversation(api, missingId, signal));
      },
      // eslint-disable-next-line react-hooks/exhaustive-deps -- a new attempt is a new load
      [api, missingId, attempt],
    ),
  );

  return { conversation: listed ?? kept, error, retry: () => setAttempt({}) };
}
