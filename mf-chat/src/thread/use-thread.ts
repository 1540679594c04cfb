import { defineCache, useCached } from '@bouture/shared/data';
import { useApi, useRealtime } from '@bouture/shared/runtime';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { messageSource } from '../requests';
import { useOnTabReturn } from '../tab-visibility';
import { followThread, type ThreadFollower, type ThreadState } from './follow-thread';
import { fromStored, toStored, type StoredThread } from './stored-thread';

const messagesCache = defineCache('messages', 1);

export type LiveThread = ThreadState & Pick<ThreadFollower, 'catchUp' | 'loadOlder'>;

/** Follows one conversation for the life of the component: key it by the conversation's id. */
export function useThread(conversationId: number): LiveThread {
  const api = useApi();
  const [stored, store] = useCached<StoredThread>(messagesCache, String(conversationId));
  const [openedAt] = useState(Date.now);
  const [follower] = useState(() =>
    followThread(messageSource(api, conversationId), fromStored(stored, openedAt)),
  );
  const state = useSyncExternalStore(follower.subscribe, follower.state);

  useRealtime(
    'message-creation-channel',
    {
      'message.created': (event) => {
        if (event.message.conversation_id === conversationId) follower.receive(event);
      },
    },
    follower.catchUp,
  );
  useOnTabReturn(follower.catchUp);

  // The messages do not wait for a socket that may never open.
  useEffect(() => {
    follower.start();
    return follower.stop;
  }, [follower]);

  const { messages, cursor } = state.thread;
  const isFetched = cursor !== undefined;
  useEffect(() => {
    if (isFetched) store(() => toStored(messages, openedAt));
  }, [store, isFetched, messages, openedAt]);

  return { ...state, catchUp: follower.catchUp, loadOlder: follower.loadOlder };
}
