import { z } from 'zod';
import { instant } from './scalars';

const translated = z.object({ fr: z.string(), en: z.string() });

/** What every page needs. It travels in each page's head, so it holds no long text. */
export const siteIdentitySchema = z.object({
  name: z.string(),
  tagline: translated,
  /** A picture's path; null for the built-in logo. */
  logo: z.string().nullable(),
  /** Such as `#1f4d36`. */
  color: z.string(),
  /** Drawn from `color`: for headings, for icons, and for tinted backgrounds. */
  shades: z.object({ deep: z.string(), bright: z.string(), soft: z.string() }),
  contact_email: z.string().nullable(),
  /** The version that an edit may name. */
  updated_at: instant,
});

export const siteSchema = siteIdentitySchema.extend({
  /** Empty for the built-in text. */
  about: translated,
  /** Empty for the built-in text. */
  privacy: translated,
  /** Each is empty until a moderator fills it in. `retention` tells how long logs and backups are kept. */
  legal: z.object({
    publisher: z.string(),
    director: z.string(),
    host: z.string(),
    controller: z.string(),
    retention: z.string(),
  }),
});

export type SiteIdentity = z.infer<typeof siteIdentitySchema>;
export type Site = z.infer<typeof siteSchema>;
