import {
  PAGE_SIZE,
  type BlockedMember,
  type Conversation,
  type Message,
  type PathOf,
  type ReportedConversation,
} from '@bouture/shared/contract';
import { defineCache, findAttempt, usePagedList, withQuery, type EditableList } from '@bouture/shared/data';
import type { Api, CallOptions } from '@bouture/shared/runtime';
import type { Outgoing } from './outbox/outgoing';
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

type MessagesPath = PathOf<'GET /conversations/:id/messages' | 'GET /moderation/conversations/:id/messages'>;

function messagesAt(api: Api, path: MessagesPath): MessageSource {
  return {
    newest: (signal) => api.page(path, { signal }),
    after: (after, signal) => api.page(withQuery(path, { after, size: PAGE_SIZE.max }), { signal }),
    older: (next) => api.page(next),
  };
}

export function messageSource(api: Api, conversationId: number): MessageSource {
  return messagesAt(api, `/conversations/${conversationId}/messages`);
}

export function sendMessage(api: Api, message: Outgoing, options: CallOptions): Promise<Message> {
  const { conversationId, text, replyTo, picture } = message;
  const form = new FormData();
  form.set('conversation_id', String(conversationId));
  form.set('content', text);
  form.set('type', picture ? 'image' : 'text');
  if (replyTo) form.set('reply_message_id', String(replyTo.id));
  if (picture) form.set('image', picture);
  return api.post('/messages', form, options);
}

export async function isMessageStored(api: Api, key: string, signal?: AbortSignal): Promise<boolean> {
  return (await findAttempt(api, '/messages', key, signal)).stored;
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
