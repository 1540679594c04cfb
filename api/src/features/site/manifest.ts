import type { Language, Site } from '@bouture/shared/contract';
import { PAPER } from '../../services/pictures/preview';

export function manifestOf(
  { name, tagline, updated_at: version }: Site,
  language: Language,
): Record<string, unknown> {
  return {
    id: '/',
    name,
    short_name: name,
    description: tagline[language],
    lang: language,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    // An installed site fetches its icons again only when their addresses change.
    icons: [192, 512].map((size) => ({
      src: `/api/site/icon?size=${size}&v=${Date.parse(version)}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}
