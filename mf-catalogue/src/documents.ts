import { plantPath } from '@bouture/shared/contract';
import type { DocumentConfig } from '@bouture/shared/remote';

export const LIST: DocumentConfig = {
  title: 'Annonces',
  description: 'Boutures, semis et grandes plantes, à adopter gratuitement.',
  picture: '{0.image}',
  lists: [{ to: plantPath(':id'), label: '{title}', text: '{city} · {description}' }],
  jsonLd: { '@type': 'CollectionPage', name: 'Annonces' },
};

const offer = (availability: string): DocumentConfig['jsonLd'] => ({
  offers: {
    '@type': 'Offer',
    price: 0,
    priceCurrency: 'EUR',
    availability: `https://schema.org/${availability}`,
    areaServed: '{city}',
  },
});

/** It does not name the owner, since search engines and messengers keep their copy. */
export const PLANT: DocumentConfig = {
  title: '{title}',
  description: '{city} · {description}',
  picture: '{image}',
  text: ['{city} ({postal_code}), {country}', '{description}'],
  jsonLd: { '@type': 'Product', name: '{title}', description: '{description}', ...offer('InStock') },
  // The news leads the title, whose end a messenger may cut.
  variants: [
    {
      when: { kind: 'wanted' },
      title: 'Plante recherchée\u00a0: {title}',
      jsonLd: { offers: { '@type': 'Demand' } },
      noindex: true,
    },
    {
      when: { expired: true },
      title: 'Annonce ancienne\u00a0: {title}',
      jsonLd: offer('Discontinued'),
      noindex: true,
    },
    {
      when: { availability: 'reserved' },
      title: 'Plante réservée\u00a0: {title}',
      jsonLd: offer('Reserved'),
    },
    {
      when: { availability: 'given' },
      title: 'Plante déjà donnée\u00a0: {title}',
      jsonLd: offer('SoldOut'),
      noindex: true,
    },
  ],
  sitemap: '/announces/sitemap',
};
