import { BUILT_IN_COLOR } from './color-code';
import type { Site, SiteIdentity } from './schemas';

/** A site that no moderator has edited. Its colours are those of `global.css`. */
export const DEFAULT_IDENTITY: SiteIdentity = {
  name: 'Bouture',
  tagline: {
    fr: 'Des plantes à donner, des plantes à adopter.',
    en: 'Plants to give away, plants to adopt.',
  },
  logo: null,
  color: BUILT_IN_COLOR,
  shades: { deep: '#153626', bright: '#3f7d55', soft: '#dfe8d5' },
  contact_email: null,
  updated_at: '1970-01-01T00:00:00.000Z',
};

export function identityOf(site: Site): SiteIdentity {
  const { name, tagline, logo, color, shades, contact_email, updated_at } = site;
  return { name, tagline, logo, color, shades, contact_email, updated_at };
}

/** Whether a moderator has ever changed anything. If not, every text is the built-in one. */
export function isEdited({ updated_at }: SiteIdentity): boolean {
  return Date.parse(updated_at) > 0;
}

/** The site's name as the start of a file's name, in ASCII. */
export function fileStemOf(name: string): string {
  const plain = name.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replace(/œ/g, 'oe');
  return plain.match(/[a-z\d]+/g)?.join('-') ?? 'export';
}
