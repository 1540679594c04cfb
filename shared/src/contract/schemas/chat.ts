import { z } from 'zod';
import { memberSchema } from './accounts';
import { announceSchema } from './announces';
import { id, instant } from './scalars';

/** The name of a deleted member is empty. */
const partySchema = memberSchema.extend({ deleted: z.boolean() });

export const conversationSchema = z.object({
  id,
  /** Its city, country and postal code are empty once its owner has left. */
  announce: announceSchema
    .pick({ id: true, title: true, city: true, country: true, postal_code: true, created_at: true })
    .extend({
      image: z.string().nullable(),
      /** Its owner asks for a plant. */
      wanted: z.literal(true).optional(),
      /** It says nothing of a deleted post. */
      availability: announceSchema.shape.availability,
      /** It is not public at the moment: it awaits review, was taken down, or its owner is suspended. */
      hidden: z.boolean(),
      deleted: z.boolean(),
    }),
  creator: partySchema,
  /** The plant's owner. */
  receiver: partySchema,
  /** Null before the first message; empty for a picture without a caption. */
  last_message: z.string().nullable(),
  last_sent_at: instant.nullable(),
  unread_count: z.int(),
  /** You have blocked the other party. It never tells whether the other party has blocked you. */
  blocked: z.boolean(),
  created_at: instant,
});

/** A conversation as a moderator sees it, with its open reports, oldest first. A reported party who left keeps a name. */
export const reportedConversationSchema = conversationSchema
  .pick({ id: true, announce: true, creator: true, receiver: true, created_at: true })
  .extend({ reports: z.array(z.object({ id, reporter_id: id, reason: z.string(), created_at: instant })) });

export const blockedMemberSchema = memberSchema.extend({ blocked_at: instant });

const messageType = z.enum(['text', 'image']);

export const messageSchema = z.object({
  id,
  conversation_id: id,
  sender_id: id,
  content: z.string(),
  message_type: messageType,
  /** A signed path, which expires. Null in a message of type `image` once its sender has left. */
  image_url: z.string().nullable(),
  reply_message: z.object({ id, sender_id: id, content: z.string(), message_type: messageType }).nullable(),
  /** The Idempotency-Key with which it was sent. Null for everyone but its sender. */
  idempotency_key: z.string().nullable(),
  created_at: instant,
});

export type Conversation = z.infer<typeof conversationSchema>;
export type ReportedConversation = z.infer<typeof reportedConversationSchema>;
export type BlockedMember = z.infer<typeof blockedMemberSchema>;
export type Message = z.infer<typeof messageSchema>;
