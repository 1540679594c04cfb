import type { Site } from '@bouture/shared/contract';

type TextName =
  | 'name'
  | 'color'
  | 'contact_email'
  | `${'tagline' | 'about' | 'privacy'}_${'fr' | 'en'}`
  | `legal_${keyof Site['legal']}`;

/** Named as the API takes them. `image` is the logo's path, empty for none, or a chosen file. */
export type SiteValues = Record<TextName, string> & Record<'image', string | File>;

export function valuesOf(site: Site): SiteValues {
  const { tagline, about, privacy, legal } = site;
  return {
    name: site.name,
    tagline_fr: tagline.fr,
    tagline_en: tagline.en,
    image: site.logo ?? '',
    color: site.color,
    contact_email: site.contact_email ?? '',
    about_fr: about.fr,
    about_en: about.en,
    privacy_fr: privacy.fr,
    privacy_en: privacy.en,
    legal_publisher: legal.publisher,
    legal_director: legal.director,
    legal_host: legal.host,
    legal_controller: legal.controller,
    legal_retention: legal.retention,
  };
}
