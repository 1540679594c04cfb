/** In characters. */
export const MAX_LENGTH = {
  name: 80,
  email: 254,
  city: 80,
  country: 80,
  postalCode: 12,
  near: 100,
  title: 120,
  description: 5000,
  contactMessage: 5000,
  chatMessage: 4000,
  article: 50_000,
  reason: 1000,
  search: 200,
  siteName: 60,
  tagline: 120,
  about: 10_000,
  privacy: 20_000,
  legal: 1000,
} as const;

export const PAGE_SIZE = { announces: 15, articles: 12, events: 10, other: 50, max: 100 } as const;

export const MAX_PICTURE_BYTES = 5 * 1024 * 1024;

/** Of one post, its cover included. */
export const MAX_PHOTOS = 5;

export const MAX_RADIUS_KM = 200;

/** Of one member. */
export const MAX_ALERTS = 20;

/** How far from an offer its owner is shown the wanted posts. */
export const WANTED_WITHIN_KM = 50;

/** When an owner is asked whether a post is still current, and how long it then stays without an answer. */
export const POST_AGE = { askAfterDays: 30, answerDays: 14 } as const;

/** The values of `?w=` on a picture's path. */
export const PICTURE_WIDTHS = [320, 640, 1280] as const;
