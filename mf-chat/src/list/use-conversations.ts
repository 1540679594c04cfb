import type { Conversation, ConversationChanged } from '@bouture/shared/contract';
import type { PagedList } from '@bouture/shared/data';
import { useRealtime } from '@bouture/shared/runtime';
import { useConversationPages } from '../requests';
import { useOnTabReturn } from '../tab-visibility';
import { isOutdated, mostRecentFirst } from './activity';

export interface Conversations extends PagedList<Conversation> {
  put: (conversation: Conversation) => void;
}

/** The member's conversations, kept live. */
export function useConversations(): Conversations {
  const pages = useConversationPages();

  const put = (conversation: Conversation): void => {
    if (!isOutdated(conversation, pages.items ?? [])) pages.put(conversation);
  };
  const onChange = (event: ConversationChanged): void => {
    if (event.partial || pages.error) pages.retry();
    else put(event.conversation);
  };
  useRealtime(
    'conversations-channel',
    { 'conversation.created': onChange, 'conversation.updated': onChange },
    pages.retry,
  );
  useOnTabReturn(pages.retry);

  return { ...pages, items: pages.items && mostRecentFirst(pages.items), put };
}
