import { z } from 'zod';
import { ANNOUNCE_STATUSES, CATEGORIES, ROLES } from './vocabulary';

const id = z.int();
const instant = z.iso.datetime();

/** All that a public response reveals of a member. */
export const memberSchema = z.object({ id, name: z.string() });

/** A member as she sees herself. */
export const userSchema = memberSchema.extend({
  email: z.string(),
  email_verified_at: instant.nullable(),
  pending_email: z.string().nullable(),
  role: z.enum(ROLES),
  announces_count: z.int(),
  unread_count: z.int(),
  created_at: instant,
});

export const loginSchema = z.object({ token: z.string(), user: userSchema });

export const announceSchema = z.object({
  id,
  title: z.string(),
  description: z.string(),
  category: z.enum(CATEGORIES),
  city: z.string(),
  country: z.string(),
  postal_code: z.string(),
  image: z.string(),
  status: z.enum(ANNOUNCE_STATUSES),
  /** Why a moderator rejected it, if they said. */
  rejection_reason: z.string().nullable(),
  created_at: instant,
  updated_at: instant,
  user: memberSchema,
});

export const articleSchema = z.object({
  id,
  title: z.string(),
  content: z.string(),
  image: z.string().nullable(),
  created_at: instant,
  article_category: z.object({ id, name: z.string() }),
});

export const eventSchema = z.object({
  id,
  title: z.string(),
  description: z.string(),
  image: z.string().nullable(),
  event_date: instant,
  /** The IANA zone in which the event takes place, and in which its time is shown. */
  time_zone: z.string(),
  location: z.string(),
  organized_by: z.string(),
  organizer_email: z.string(),
});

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

export const realtimeOptionsSchema = z.object({
  key: z.string(),
  cluster: z.string(),
  forceTLS: z.boolean(),
  wsHost: z.string().optional(),
  wsPort: z.int().optional(),
  wsPath: z.string().optional(),
});

export const errorSchema = z.object({
  message: z.string(),
  code: z.string(),
  errors: z.record(z.string(), z.array(z.string())).optional(),
});
