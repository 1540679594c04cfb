/** French comes first: it is the default and the fallback. */
export const LANGUAGES = ['fr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The API carries these names as they are; the interface translates them. */
export const CATEGORIES = [
  'Indoor Plants',
  'Outdoor Plants',
  'Succulents & Cacti',
  'Herb Garden',
  'Flowering Plants',
  'Rare & Exotic Species',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const ANNOUNCE_STATUSES = ['pending', 'accepted', 'rejected'] as const;
export type AnnounceStatus = (typeof ANNOUNCE_STATUSES)[number];

export const AVAILABILITIES = ['available', 'reserved', 'given'] as const;
export type Availability = (typeof AVAILABILITIES)[number];

export const POST_KINDS = ['offer', 'wanted'] as const;
export type PostKind = (typeof POST_KINDS)[number];

export const PETS = ['cats', 'dogs'] as const;

/** What an owner may say of a post's plant, besides a Latin name: that the title tells it, or that it has none. */
export const PLANT_CHOICE = { auto: 'auto', none: 'none' } as const;

export const ANNOUNCE_SORTS = ['latest', 'oldest', 'alphabetical', 'nearest'] as const;
export type AnnounceSort = (typeof ANNOUNCE_SORTS)[number];

export const EVENT_SORTS = ['upcoming', 'latest'] as const;
export type EventSort = (typeof EVENT_SORTS)[number];

export const ROLES = ['member', 'moderator'] as const;
export type Role = (typeof ROLES)[number];

export const REPORT_STATUSES = ['open', 'closed'] as const;
export type ReportStatus = (typeof REPORT_STATUSES)[number];

/** The routes whose `POST` honours an Idempotency-Key. */
export const ATTEMPT_ROUTES = [
  '/announces',
  '/messages',
  '/articles',
  '/events',
  '/contact-submissions',
] as const;
export type AttemptRoute = (typeof ATTEMPT_ROUTES)[number];
