import type { Site, SiteIdentity } from './schemas';

/** A site that no moderator has edited. Its colours are those of `global.css`. */
export const DEFAULT_IDENTITY: SiteIdentity = {
  name: 'Bouture',
  tagline: {
    fr: 'Des plantes à donner, des plantes à adopter.',
    en: 'Plants to give away, plants to adopt.',
  },
  logo: null,
  color: '#1f4d36',
  shades: { deep: '#153626', bright: '#3f7d55', soft: '#dfe8d5' },
  contact_email: null,
  updated_at: '1970-01-01T00:00:00.000Z',
};

export function identityOf(site: Site): SiteIdentity {
  const { name, tagline, logo, color, shades, contact_email, updated_at } = site;
  return { name, tagline, logo, color, shades, contact_email, updated_at };
}
