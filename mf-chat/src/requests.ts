import {
  PAGE_SIZE,
  type BlockedMember,
  type Conversation,
  type Message,
  type ReportedConversation,
} from '@bouture/shared/contract';
import { defineCache, usePagedList, withQuery, type EditableList } from '@bouture/shared/data';
import type { Api } from '@bouture/shared/runtime';
import type { Draft } from './composer/draft';
import type { MessageSource } from './thread/follow-thread';

const conversationsCache = defineCache('conversations', 2);
const blocksCache = defineCache('chat-blocks', 1);

export function useConversationPages(): EditableList<Conversation> {
  return usePagedList(conversationsCache, '/user/conversations');
}

export function fetchConversation(api: Api, id: number, signal: AbortSignal): Promise<Conversation> {
  return api.get(`/conversations/${id}`, { signal });
}

export function markRead(api: Api, id: number): Promise<Conversation> {
  return api.post(`/conversations/${id}/read`);
}

function messagesAt(api: Api, path: string): MessageSource {
  return {
    newest: (signal) => api.page(path, { signal }),
    after: (after, signal) => api.page(withQuery(path, { after, size: PAGE_SIZE.max }), { signal }),
    older: (next) => api.page(next),
  };
}

export function messageSource(api: Api, conversationId: number): MessageSource {
  return messagesAt(api, `/conversations/${conversationId}/messages`);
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

export function useBlockedMembers(): EditableList<BlockedMember> {
  return usePagedList(blocksCache, '/user/blocks');
}

export async function setBlocked(api: Api, memberId: number, blocked: boolean): Promise<void> {
  await (blocked
    ? api.post('/user/blocks', { member_id: memberId })
    : api.delete(`/user/blocks/${memberId}`));
}

export async function reportConversation(api: Api, id: number, reason: string): Promise<void> {
  await api.post(`/conversations/${id}/reports`, { reason });
}

export function fetchReported(api: Api, id: number, signal: AbortSignal): Promise<ReportedConversation> {
  return api.get(`/moderation/conversations/${id}`, { signal });
}

export function reportedMessageSource(api: Api, conversationId: number): MessageSource {
  return messagesAt(api, `/moderation/conversations/${conversationId}/messages`);
}
