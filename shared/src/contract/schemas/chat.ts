import { z } from 'zod';
import { memberSchema } from './accounts';
import { announceSchema } from './announces';
import { id, instant } from './scalars';

const partySchema = memberSchema.extend({ deleted: z.boolean() });

export const conversationSchema = z.object({
  id,
  announce: announceSchema
    .pick({ id: true, title: true, city: true, country: true, postal_code: true, created_at: true })
    .extend({ image: z.string().nullable(), deleted: z.boolean() }),
  creator: partySchema,
  /** The plant's owner. */
  receiver: partySchema,
  /** Null before the first message; empty for a picture without a caption. */
  last_message: z.string().nullable(),
  last_sent_at: instant.nullable(),
  unread_count: z.int(),
  created_at: instant,
});

const messageType = z.enum(['text', 'image']);

export const messageSchema = z.object({
  id,
  conversation_id: id,
  sender_id: id,
  content: z.string(),
  message_type: messageType,
  /** A signed path, which expires. */
  image_url: z.string().nullable(),
  reply_message: z.object({ id, sender_id: id, content: z.string(), message_type: messageType }).nullable(),
  created_at: instant,
});

export type Conversation = z.infer<typeof conversationSchema>;
export type Message = z.infer<typeof messageSchema>;
