import { PAGE_SIZE, type Conversation, type Message } from '@bouture/shared/contract';
import { defineCache, usePagedList, withQuery, type EditableList } from '@bouture/shared/data';
import type { Api } from '@bouture/shared/runtime';
import type { Draft } from './composer/draft';
import type { MessageSource } from './thread/follow-thread';

const conversationsCache = defineCache('conversations', 1);

export function useConversationPages(): EditableList<Conversation> {
  return usePagedList(conversationsCache, '/user/conversations');
}

export function fetchConversation(api: Api, id: number, signal: AbortSignal): Promise<Conversation> {
  return api.get(`/conversations/${id}`, { signal });
}

export function markRead(api: Api, id: number): Promise<Conversation> {
  return api.post(`/conversations/${id}/read`);
}

export function messageSource(api: Api, conversationId: number): MessageSource {
  const path = `/conversations/${conversationId}/messages`;
  return {
    newest: (signal) => api.page(path, { signal }),
    after: (after, signal) => api.page(withQuery(path, { after, size: PAGE_SIZE.max }), { signal }),
    older: (next) => api.page(next),
  };
}

export function sendMessage(api: Api, conversationId: number, draft: Draft, image?: File): Promise<Message> {
  const form = new FormData();
  form.set('conversation_id', String(conversationId));
  form.set('content', draft.text);
  form.set('type', image ? 'image' : 'text');
  if (draft.replyTo) form.set('reply_message_id', String(draft.replyTo.id));
  if (image) form.set('image', image);
  return api.post('/messages', form, { idempotencyKey: draft.key });
}
