import type { ConversationChanged, Message, MessageCreated } from '@bouture/shared/contract';
import { eq } from 'drizzle-orm';
import { conversations } from '../database/schema';
import { fitsInEvent } from '../realtime/hub';
import type { Services } from '../services';
import { viewsOf, type View } from './conversation-views';

type Change = 'conversation.created' | 'conversation.updated';

export function publishView({ push }: Services, event: Change, { viewerId, conversation }: View): void {
  const payload: ConversationChanged = fitsInEvent(conversation)
    ? { conversation }
    : { conversation: { id: conversation.id }, partial: true };
  push.publish(viewerId, 'conversations-channel', event, payload);
}

export async function publishNewConversation(services: Services, id: number): Promise<void> {
  for (const view of await viewsOf(services.db, eq(conversations.id, id))) {
    publishView(services, 'conversation.created', view);
  }
}

export async function publishAnnounceChange(services: Services, announceId: number): Promise<void> {
  for (const view of await viewsOf(services.db, eq(conversations.announceId, announceId))) {
    publishView(services, 'conversation.updated', view);
  }
}

/** The sender hears it too, for her other tabs and devices. */
export async function publishMessage(services: Services, message: Message): Promise<void> {
  const { id, conversation_id } = message;
  const payload: MessageCreated = fitsInEvent(message)
    ? { message }
    : { message: { id, conversation_id }, partial: true };
  for (const view of await viewsOf(services.db, eq(conversations.id, conversation_id))) {
    services.push.publish(view.viewerId, 'message-creation-channel', 'message.created', payload);
    publishView(services, 'conversation.updated', view);
  }
}
