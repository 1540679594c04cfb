import type { DocumentConfig, JsonLd } from '@bouture/shared/remote';
import { z } from 'zod';

/** A blank of a template: its field, and whether that is spelled out as a date. */
export const BLANK = /\{(\w+(?:\.\w+)*)(, date)?\}/g;

export const sitePath = z.string().regex(/^\/(?![/\\])[^\s\\]*$/, 'must be a path that starts with "/"');

const template = z
  .string()
  .refine(
    (text) => !/[{}]/.test(text.replace(BLANK, '')),
    'has a brace that is no blank: write {field}, {field.inner} or {field, date}',
  );

const jsonLd: z.ZodType<JsonLd> = z.lazy(() =>
  z.union([template, z.number(), z.boolean(), z.array(jsonLd), z.record(z.string(), jsonLd)]),
);

/** `object` is strict for what a person types, and loose for what is stored. */
export function documentSchema(
  object: <Shape extends z.ZodRawShape>(shape: Shape) => z.ZodType<z.infer<z.ZodObject<Shape>>>,
): z.ZodType<DocumentConfig> {
  const varying = {
    title: template.optional(),
    noindex: z.boolean().optional(),
    jsonLd: z.record(z.string(), jsonLd).optional(),
  };
  const list = object({
    from: z.int().min(0).optional(),
    heading: template.optional(),
    to: sitePath.regex(/^[^{}]*$/, "names an item's field as a route does: /seeds/:id"),
    label: template,
    text: template.optional(),
  });
  const when = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));
  return object({
    ...varying,
    description: template.optional(),
    picture: template.optional(),
    text: z.array(template).optional(),
    lists: z.array(list).optional(),
    variants: z.array(object({ ...varying, when })).optional(),
    sitemap: sitePath.optional(),
  });
}
