import { z } from 'zod';
import { CATEGORIES, POST_KINDS } from '../vocabulary';
import { memberSchema } from './accounts';
import { correctedQuery, id, instant } from './scalars';

/** A saved search, in the list's own parameters. */
export const alertSchema = z.object({
  id,
  kind: z.enum(POST_KINDS),
  q: z.string(),
  category: z.enum(CATEGORIES).nullable(),
  near: z.string(),
  radius_km: z.int().nullable(),
  /** Its member has unsubscribed. Saving it again resumes it. */
  paused: z.boolean(),
  created_at: instant,
});

/** The post whose owner has answered from a mail. */
export const postAnswerSchema = z.object({ title: z.string(), kind: z.enum(POST_KINDS) });

/** The position is the town's, never a member's. */
export const mapTownSchema = z.object({
  city: z.string(),
  postal_code: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  count: z.int(),
  corrected_q: correctedQuery,
});

export const mapSchema = z.object({ tiles: z.object({ url: z.string(), credit: z.string() }).nullable() });

/** A member who wrote about a post. */
export const suitorSchema = memberSchema.extend({ adopted: z.boolean() });

/** As one of its two parties sees it. */
export const adoptionSchema = z.object({
  role: z.enum(['giver', 'adopter']),
  thanks_sent: z.boolean(),
  thanks_received: z.boolean(),
});

export const adoptionAnswerSchema = z.object({ adoption: adoptionSchema.nullable() });

export const publicMemberSchema = memberSchema.extend({
  /** A month, such as 2026-03. */
  joined: z.string(),
  given_count: z.int(),
  thanks_count: z.int(),
});

export const pushStateSchema = z.object({ public_key: z.string(), subscribed: z.boolean() });

/** What the server pushes to the service worker. Installed workers read it, so its fields never change. */
export interface PhoneNotice {
  title: string;
  body: string;
  path: string;
}

export type Alert = z.infer<typeof alertSchema>;
export type MapTown = z.infer<typeof mapTownSchema>;
export type MapSettings = z.infer<typeof mapSchema>;
export type Suitor = z.infer<typeof suitorSchema>;
export type Adoption = z.infer<typeof adoptionSchema>;
export type PublicMember = z.infer<typeof publicMemberSchema>;
