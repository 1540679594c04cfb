import { articlePath, eventPath, plantPath } from '@bouture/shared/contract';
import type { DocumentConfig, DocumentList } from '@bouture/shared/remote';

const ARTICLE_LINKS: DocumentList = { to: articlePath(':id'), label: '{title}', text: '{content}' };
const EVENT_LINKS: DocumentList = {
  to: eventPath(':id'),
  label: '{title}',
  text: '{event_date, date} · {location}',
};

const ASSOCIATION = { '@type': 'Organization', name: '{site.name}' };

export const HOME: DocumentConfig = {
  text: [
    '{site.tagline.fr}',
    'Une bouture en trop, un monstera à l’étroit dans le salon\u00a0? Donnez-les près de chez vous, et adoptez au passage votre prochaine plante.',
  ],
  lists: [
    { from: 0, heading: 'Annonces', to: plantPath(':id'), label: '{title}', text: '{city}' },
    { from: 1, heading: 'Articles', ...ARTICLE_LINKS },
    { from: 2, heading: 'Événements', ...EVENT_LINKS },
  ],
  jsonLd: { '@type': 'WebSite', name: '{site.name}', description: '{site.tagline.fr}' },
};

export const ARTICLES: DocumentConfig = {
  title: 'Articles',
  description:
    'Bouturer, arroser, rempoter\u00a0: des conseils pratiques, que vous débutiez ou que vous ayez la main verte.',
  picture: '{0.image}',
  lists: [ARTICLE_LINKS],
  jsonLd: { '@type': 'CollectionPage', name: 'Articles' },
};

export const ARTICLE: DocumentConfig = {
  title: '{title}',
  description: '{content}',
  picture: '{image}',
  jsonLd: {
    '@type': 'Article',
    headline: '{title}',
    articleSection: '{article_category.name}',
    datePublished: '{created_at}',
    dateModified: '{updated_at}',
    author: ASSOCIATION,
  },
  sitemap: '/articles?size=100',
};

export const EVENTS: DocumentConfig = {
  title: 'Événements',
  description:
    'Dons de plantes, ateliers, visites de jardins\u00a0: retrouvez d’autres passionnés, les mains dans la terre.',
  picture: '{0.image}',
  lists: [EVENT_LINKS],
  jsonLd: { '@type': 'CollectionPage', name: 'Événements' },
};

/** The organiser may be a member, so only the text names them. */
export const EVENT: DocumentConfig = {
  title: '{title}',
  description: '{event_date, date} · {location} · {description}',
  picture: '{image}',
  text: [
    'Début\u00a0: {event_date, date}',
    'Fin\u00a0: {end_date, date}',
    'Lieu\u00a0: {location}',
    'Organisation\u00a0: {organized_by}',
    '{description}',
  ],
  jsonLd: {
    '@type': 'Event',
    name: '{title}',
    description: '{description}',
    startDate: '{event_date}',
    endDate: '{end_date}',
    location: { '@type': 'Place', name: '{location}', address: '{location}' },
  },
  sitemap: '/events?size=100',
};

export const ABOUT: DocumentConfig = {
  title: 'À propos',
  text: ['{site.tagline.fr}', '{site.about.fr}'],
  jsonLd: { '@type': 'AboutPage', about: ASSOCIATION },
};

export const PRIVACY: DocumentConfig = {
  title: 'Politique de confidentialité',
  description: 'Les règles du partage, ce que le site sait de vous et qui peut le voir, en termes simples.',
  text: ['Responsable du traitement\u00a0: {site.legal.controller}', '{site.privacy.fr}'],
  jsonLd: { '@type': 'WebPage' },
};

export const LEGAL_NOTICE: DocumentConfig = {
  title: 'Mentions légales',
  description: 'Qui publie ce site, et qui l’héberge.',
  text: [
    'Éditeur\u00a0: {site.legal.publisher}',
    'Direction de la publication\u00a0: {site.legal.director}',
    'Hébergeur\u00a0: {site.legal.host}',
    'Contact\u00a0: {site.contact_email}',
  ],
  jsonLd: { '@type': 'WebPage' },
};

export const CONTACT: DocumentConfig = {
  title: 'Nous écrire',
  description: 'Une question, une idée, un événement à proposer\u00a0? Laissez-nous un mot.',
  text: ['Écrivez-nous à {site.contact_email}'],
  jsonLd: { '@type': 'ContactPage' },
};
