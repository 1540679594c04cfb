import { defineRemote } from '@bouture/shared/remote';
import * as documents from './src/documents';

export default defineRemote({
  routes: [
    {
      path: '/',
      page: './src/home/home-page',
      prefetch: ['/announces/accepted?size=4', '/articles?size=4', '/events?size=4'],
      slots: ['home.latest-announcements', 'home.sections'],
      prerender: 'everyone',
      document: documents.HOME,
    },
    // One module serves a list and its items, so the list stays mounted while an item opens and closes.
    {
      path: '/articles',
      page: './src/articles/articles-page',
      prefetch: '/articles',
      prerender: 'everyone',
      picture: 'image',
      document: documents.ARTICLES,
    },
    // The empty query keeps the list's search off the item's own call.
    {
      path: '/articles/:id',
      page: './src/articles/articles-page',
      prefetch: ['/articles/:id?', '/articles'],
      document: documents.ARTICLE,
    },
    {
      path: '/events',
      page: './src/events/events-page',
      prefetch: '/events',
      prerender: 'everyone',
      document: documents.EVENTS,
    },
    {
      path: '/events/:id',
      page: './src/events/events-page',
      prefetch: ['/events/:id?', '/events'],
      document: documents.EVENT,
    },
    {
      path: '/about',
      page: './src/about/about-page',
      prefetch: '/site?',
      prerender: true,
      document: documents.ABOUT,
    },
    {
      path: '/privacy-policy',
      page: './src/privacy/privacy-page',
      prefetch: '/site?',
      prerender: 'everyone',
      document: documents.PRIVACY,
    },
    {
      path: '/legal-notice',
      page: './src/legal/legal-page',
      prefetch: '/site?',
      document: documents.LEGAL_NOTICE,
    },
    { path: '/contact', page: './src/contact/contact-page', document: documents.CONTACT },
    { path: '/moderation/articles', page: './src/back-office/articles/list-page', access: 'moderator' },
    { path: '/moderation/articles/:id', page: './src/back-office/articles/editor-page', access: 'moderator' },
    { path: '/moderation/events', page: './src/back-office/events/list-page', access: 'moderator' },
    { path: '/moderation/events/:id', page: './src/back-office/events/editor-page', access: 'moderator' },
    { path: '/moderation/contact', page: './src/back-office/inbox/inbox-page', access: 'moderator' },
    { path: '/moderation/site', page: './src/back-office/site/site-page', access: 'moderator' },
  ],
  menu: [
    { to: '/', order: 10, label: { fr: 'Accueil', en: 'Home' } },
    { to: '/articles', order: 30, label: { fr: 'Articles', en: 'Articles' } },
    { to: '/events', order: 40, label: { fr: 'Événements', en: 'Events' } },
    { to: '/about', order: 50, label: { fr: 'À propos', en: 'About' } },
    { to: '/moderation/articles', order: 86, label: { fr: 'Articles', en: 'Articles' }, access: 'moderator' },
    { to: '/moderation/events', order: 88, label: { fr: 'Événements', en: 'Events' }, access: 'moderator' },
    { to: '/moderation/contact', order: 90, label: { fr: 'Contact', en: 'Contact' }, access: 'moderator' },
    { to: '/moderation/site', order: 95, label: { fr: 'Site', en: 'Site' }, access: 'moderator' },
  ],
});
