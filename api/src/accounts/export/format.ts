import { LANGUAGES, ROLES } from '@bouture/shared/contract';
import { announceSchema, memberSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';

const id = z.int();
const text = z.string();
const instant = z.iso.datetime().brand('instant');
const party = memberSchema.extend({ deleted: z.boolean() });

const profile = memberSchema.extend({
  email: text,
  pending_email: text.nullable(),
  email_verified_at: instant.nullable(),
  role: z.enum(ROLES),
  language: z.enum(LANGUAGES),
  unread_mail: z.boolean(),
  suspended_at: instant.nullable(),
  suspension_reason: text.nullable(),
  created_at: instant,
});

const post = announceSchema
  .pick({
    id: true,
    title: true,
    description: true,
    category: true,
    city: true,
    country: true,
    postal_code: true,
    images: true,
    availability: true,
    status: true,
    rejection_reason: true,
  })
  .extend({ insee_code: text.nullable(), created_at: instant, updated_at: instant });

const message = z.object({
  id,
  sender_id: id,
  content: text,
  image: text.nullable(),
  /** Its picture left with its sender's account. */
  image_removed: z.boolean(),
  reply_message_id: id.nullable(),
  created_at: instant,
});

const conversation = z.object({
  id,
  announce: z.object({ id, title: text }),
  with: party,
  created_at: instant,
  messages: z.array(message),
});

const report = z.object({
  id,
  subject: z.object({ type: z.enum(['announce', 'conversation']), id, title: text }),
  reason: text,
  created_at: instant,
  closed_at: instant.nullable(),
});

export const exportSchema = z.object({
  format: z.literal(1),
  exported_at: instant,
  profile,
  announces: z.array(post),
  conversations: z.array(conversation),
  blocks: z.array(z.object({ member: party, created_at: instant })),
  reports: z.array(report),
  contact_submissions: z.array(z.object({ id, name: text, email: text, message: text, created_at: instant })),
});

/** Before it is written: a time is a Date, and a list of records is still to be read from the database. */
type Unwritten<Value> =
  Value extends z.infer<typeof instant>
    ? Date
    : Value extends string | string[]
      ? Value
      : Value extends (infer Item)[]
        ? AsyncIterable<Unwritten<Item>>
        : { [Key in keyof Value]: Unwritten<Value[Key]> };

export type Records = Unwritten<z.infer<typeof exportSchema>>;
export type Party = z.infer<typeof party>;
