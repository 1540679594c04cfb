import { z } from 'zod';
import { PETS } from '../vocabulary';

export const plantSchema = z.object({
  /** Of a species, a genus, or a wider group such as the orchids. */
  latin: z.string(),
  names: z.object({ fr: z.string(), en: z.string() }),
  /** As listed by the ASPCA. A plant that it does not list may be toxic all the same. */
  toxic_to: z.array(z.enum(PETS)),
  /** An invasive plant that may not be exchanged in France. */
  banned: z.boolean(),
});

export const plantNameSchema = z.object({ name: z.string(), latin: z.string() });

export const plantMatchSchema = z.object({
  plant: plantSchema.nullable(),
  /** The plant for which the post would wait for a moderator. */
  banned_plant: plantSchema.optional(),
  completions: z.array(plantNameSchema.extend({ title: z.string() })),
});

export type Plant = z.infer<typeof plantSchema>;
export type PlantName = z.infer<typeof plantNameSchema>;
export type PlantMatch = z.infer<typeof plantMatchSchema>;
