import type { Conversation, Message } from './schemas';

/** An event too large for its carrier names the message; the client fetches the rest. */
export type MessageCreated =
  { message: Message; partial?: false } | { message: Pick<Message, 'id' | 'conversation_id'>; partial: true };

/** A conversation is sent as its recipient would fetch it, or by id alone when that is too large. */
export type ConversationChanged =
  { conversation: Conversation; partial?: false } | { conversation: Pick<Conversation, 'id'>; partial: true };

/** The payload of each event, by channel. */
export interface ChannelEvents {
  'conversations-channel': {
    'conversation.created': ConversationChanged;
    'conversation.updated': ConversationChanged;
    'conversation.deleted': { conversation: Pick<Conversation, 'id'> };
  };
  'message-creation-channel': { 'message.created': MessageCreated };
  'email-verification-channel': { 'email-verification.success': { user_id: number } };
}

export type Channel = keyof ChannelEvents;

/** Each member has a private copy of each channel. */
export function privateChannel(channel: Channel, userId: number): string {
  return `private-${channel}.${userId}`;
}
