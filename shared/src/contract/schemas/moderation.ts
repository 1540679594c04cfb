import { z } from 'zod';
import { REPORT_STATUSES, ROLES } from '../vocabulary';
import { memberSchema } from './accounts';
import { announceSchema, postFieldsSchema } from './announces';
import { id, instant } from './scalars';

/** What moderators see of a member. */
export const memberRecordSchema = memberSchema.extend({
  email: z.string(),
  email_verified_at: instant.nullable(),
  role: z.enum(ROLES),
  suspended_at: instant.nullable(),
  suspension_reason: z.string().nullable(),
  announces_count: z.int(),
  created_at: instant,
});

const concernedSchema = memberSchema.extend({ deleted: z.boolean(), suspended: z.boolean() });

const evidenceSchema = z.object({
  /** The post as it was reported, if it was edited or deleted since. Its paths are valid for two hours at most. */
  posts: z.array(postFieldsSchema.extend({ images: announceSchema.shape.images })),
  /** Who the reported member was, if the account was deleted since. */
  former_member: z.object({ name: z.string(), email: z.string() }).nullable(),
});

export const reportSchema = z.object({
  id,
  subject: z.object({
    type: z.enum(['announce', 'conversation']),
    id,
    /** The plant's title, when the report was made. */
    title: z.string(),
    deleted: z.boolean(),
  }),
  reason: z.string(),
  reporter: concernedSchema,
  /** The post's owner, or the conversation's other party. */
  member: concernedSchema,
  /** What only this report still holds. It is erased when the report is closed. */
  evidence: evidenceSchema,
  status: z.enum(REPORT_STATUSES),
  created_at: instant,
  closed_at: instant.nullable(),
});

/** A post in the review queue. */
export const queuedAnnounceSchema = announceSchema.extend({
  /** Five at most: the open ones, then the closed ones, the latest first. */
  reports: z.array(reportSchema.pick({ id: true, reason: true, status: true, created_at: true })),
  reports_count: z.int(),
});

/** All that a reporter is told of a report. */
export const reportReceiptSchema = z.object({ id });

export type MemberRecord = z.infer<typeof memberRecordSchema>;
export type QueuedAnnounce = z.infer<typeof queuedAnnounceSchema>;
export type Report = z.infer<typeof reportSchema>;
