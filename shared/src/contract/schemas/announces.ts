import { z } from 'zod';
import { POST_FIELDS, type PostFieldName, type PostFields } from '../post-fields';
import { ANNOUNCE_STATUSES, AVAILABILITIES, POST_KINDS } from '../vocabulary';
import { memberSchema } from './accounts';
import { plantSchema } from './plants';
import { correctedQuery, id, instant } from './scalars';

const postFieldEntries = Object.entries(POST_FIELDS).map(([name, rule]) => [
  name,
  'choices' in rule ? z.enum(rule.choices) : z.string(),
]);

/** A post's editable fields, as an answer carries them. */
export const postFieldsSchema = z.object(
  Object.fromEntries(postFieldEntries) as {
    [Name in PostFieldName]: z.ZodType<PostFields[Name], PostFields[Name]>;
  },
);

export const announceSchema = z.object({
  id,
  kind: z.enum(POST_KINDS),
  ...postFieldsSchema.shape,
  /** Matched from the title, unless the owner said otherwise. */
  plant: plantSchema.nullable(),
  /** What the owner said otherwise: a Latin name, or `none`. */
  plant_choice: z.string().optional(),
  /** Until the post is accepted: a banned plant that it names, whatever its match. */
  banned_plant: plantSchema.optional(),
  /** Its town is not known, so no search by distance finds it. */
  unplaced: z.literal(true).optional(),
  corrected_q: correctedQuery,
  /** From town to town, in a search with `near`. Absent when the post's town is not known. */
  distance_km: z.number().optional(),
  /** The cover. Only a wanted post may have none. */
  image: z.string().nullable(),
  /** Every photo, the cover first. */
  images: z.array(z.string()),
  availability: z.enum(AVAILABILITIES),
  /** Its owner did not say that it is still current, so it has left the lists. */
  expired: z.literal(true).optional(),
  /** In its owner's own list, while that question awaits an answer: when it leaves them. */
  expires_at: instant.optional(),
  status: z.enum(ANNOUNCE_STATUSES),
  /** Why a moderator rejected it, if they said. */
  rejection_reason: z.string().nullable(),
  /** While a post that its owner sent again is pending: why it had been rejected. */
  earlier_rejection_reason: z.string().optional(),
  /** Only a moderator meets it: the post is hidden from everyone else meanwhile. */
  owner_suspended: z.literal(true).optional(),
  created_at: instant,
  updated_at: instant,
  /** When it was first accepted, which orders the public list. Absent until then. */
  published_at: instant.optional(),
  user: memberSchema,
});

export const sitemapItemSchema = z.object({ id, updated_at: instant });

export const placeSchema = z.object({ city: z.string() });

export const townNameSchema = z.object({ city: z.string(), postal_code: z.string() });

export const townAnswerSchema = z.object({ town: townNameSchema.nullable() });

export type Announce = z.infer<typeof announceSchema>;
export type Place = z.infer<typeof placeSchema>;
export type TownName = z.infer<typeof townNameSchema>;
