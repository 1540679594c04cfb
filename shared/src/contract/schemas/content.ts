import { z } from 'zod';
import { correctedQuery, id, instant } from './scalars';

export const articleSchema = z.object({
  id,
  title: z.string(),
  content: z.string(),
  image: z.string().nullable(),
  created_at: instant,
  /** The version that an edit may name. */
  updated_at: instant,
  article_category: z.object({ id, name: z.string() }),
  corrected_q: correctedQuery,
});

export const eventSchema = z.object({
  id,
  title: z.string(),
  description: z.string(),
  image: z.string().nullable(),
  event_date: instant,
  /** Without one, the event is upcoming until the end of its day in its zone. */
  end_date: instant.nullable(),
  /** The IANA zone in which the event takes place, and in which its time is shown. */
  time_zone: z.string(),
  location: z.string(),
  organized_by: z.string(),
  organizer_email: z.string(),
  /** The version that an edit may name. */
  updated_at: instant,
  corrected_q: correctedQuery,
});

export const articleCategorySchema = z.object({ id, name: z.string(), articles_count: z.int() });

export const contactSubmissionSchema = z.object({
  id,
  name: z.string(),
  email: z.string(),
  message: z.string(),
  created_at: instant,
  handled_at: instant.nullable(),
});

export type Article = z.infer<typeof articleSchema>;
export type CommunityEvent = z.infer<typeof eventSchema>;
export type ArticleCategory = z.infer<typeof articleCategorySchema>;
export type ContactSubmission = z.infer<typeof contactSubmissionSchema>;
