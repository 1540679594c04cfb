import { DEFAULT_IDENTITY, isColor, MAX_LENGTH, tidyColor } from '@bouture/shared/contract';
import { z } from 'zod';
import { email, optional, requiredIfAbsent, text, textOrEmpty, upload } from '../../http/fields';
import { revisionFields } from '../../services/editing/revision';
import type { SiteProfile } from '../../services/site/tables';
import { isReadable } from './color';

/** For what goes in a title, or in a mail's header. */
const onOneLine = (value: string): string => value.replace(/[\p{Cc}\u2028\u2029 ]+/gu, ' ').trim();

const tagline = (builtIn: string): z.ZodString =>
  textOrEmpty(MAX_LENGTH.tagline).overwrite((value) => onOneLine(value) || builtIn);

const contactEmail = z.preprocess(
  (value) => (value === null || (typeof value === 'string' && !value.trim()) ? null : value),
  email.nullable(),
);

const fields = z
  .object({
    name: text(MAX_LENGTH.siteName).overwrite(onOneLine),
    tagline_fr: tagline(DEFAULT_IDENTITY.tagline.fr),
    tagline_en: tagline(DEFAULT_IDENTITY.tagline.en),
    color: z
      .string(requiredIfAbsent)
      .overwrite(tidyColor)
      .refine(isColor, { error: 'color', abort: true })
      .refine(isReadable, 'contrast')
      .describe('Such as #1f4d36. Its contrast with the site’s paper must be 4.5:1 or more.'),
    contact_email: contactEmail,
    about_fr: textOrEmpty(MAX_LENGTH.about),
    about_en: textOrEmpty(MAX_LENGTH.about),
    privacy_fr: textOrEmpty(MAX_LENGTH.privacy),
    privacy_en: textOrEmpty(MAX_LENGTH.privacy),
    legal_publisher: textOrEmpty(MAX_LENGTH.legal),
    legal_director: textOrEmpty(MAX_LENGTH.legal),
    legal_host: textOrEmpty(MAX_LENGTH.legal),
    legal_controller: textOrEmpty(MAX_LENGTH.legal),
    legal_retention: textOrEmpty(MAX_LENGTH.legal),
    image: optional(upload).describe('The logo'),
  })
  .partial()
  .extend(revisionFields);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A single text stands for both languages. */
function membersOf(group: string, value: unknown): [string, unknown][] {
  const members = isRecord(value) ? value : { fr: value, en: value };
  return Object.entries(members).map(([name, member]) => [`${group}_${name}`, member]);
}

/** A form has flat names, such as `tagline_fr`. JSON may also have the shape in which the site is read. */
function flatten(body: unknown): unknown {
  if (!isRecord(body)) return body;
  const entries = Object.entries(body).flatMap(([name, value]): [string, unknown][] => {
    if (['tagline', 'about', 'privacy', 'legal'].includes(name)) return membersOf(name, value);
    if (name === 'logo' && value === null) return [['remove_image', true]];
    return [[name === 'logo' && Buffer.isBuffer(value) ? 'image' : name, value]];
  });
  return Object.fromEntries(entries);
}

export const siteForm = z.preprocess(flatten, fields);

export type SiteForm = z.infer<typeof siteForm>;

export function profileAfter(before: SiteProfile, edit: SiteForm): SiteProfile {
  return {
    ...before,
    name: edit.name ?? before.name,
    taglineFr: edit.tagline_fr ?? before.taglineFr,
    taglineEn: edit.tagline_en ?? before.taglineEn,
    color: edit.color ?? before.color,
    contactEmail: edit.contact_email === undefined ? before.contactEmail : (edit.contact_email ?? ''),
    aboutFr: edit.about_fr ?? before.aboutFr,
    aboutEn: edit.about_en ?? before.aboutEn,
    privacyFr: edit.privacy_fr ?? before.privacyFr,
    privacyEn: edit.privacy_en ?? before.privacyEn,
    legalPublisher: edit.legal_publisher ?? before.legalPublisher,
    legalDirector: edit.legal_director ?? before.legalDirector,
    legalHost: edit.legal_host ?? before.legalHost,
    legalController: edit.legal_controller ?? before.legalController,
    legalRetention: edit.legal_retention ?? before.legalRetention,
  };
}
