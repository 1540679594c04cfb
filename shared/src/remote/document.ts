// What the server writes into a route's HTML, for search engines, messengers and readers without scripts.

/**
 * French text with blanks. `{title}` and `{user.name}` are fields of the route's first prefetched answer,
 * `{event_date, date}` spells one out as a date, and `{site.name}` is the site's own.
 * A text with a blank that has no value is left out.
 */
export type Template = string;

export type JsonLd = Template | number | boolean | JsonLd[] | { [property: string]: JsonLd };

/** Links to the items of a prefetched list. The `:params` of `to`, and the blanks of `label` and `text`, are an item's fields. */
export interface DocumentList {
  /** The list's place in the route's `prefetch`: 0 by default. */
  from?: number;
  heading?: Template;
  to: string;
  label: Template;
  text?: Template;
}

/** What differs when the first answer's fields have the values of `when`. */
export interface DocumentVariant {
  when: Record<string, string | number | boolean | null>;
  title?: Template;
  noindex?: boolean;
  jsonLd?: Record<string, JsonLd>;
}

export interface DocumentConfig {
  /** The site's name by default. */
  title?: Template;
  /** The site's tagline by default. */
  description?: Template;
  /** The path of the picture that a link's preview shows, such as `{image}`. The site's logo by default. */
  picture?: Template;
  /** The paragraphs under the title. The description when there is none. */
  text?: Template[];
  lists?: DocumentList[];
  /** A schema.org object. The server adds its `@context`, `url` and `image`. */
  jsonLd?: Record<string, JsonLd>;
  noindex?: boolean;
  /** The first that fits applies. */
  variants?: DocumentVariant[];
  /** For a route with `:params`: a public, paged list whose items have fields of those names. */
  sitemap?: string;
}
