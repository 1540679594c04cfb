import { ANNOUNCEMENTS_PATH, ANSWER_PATH, plantPath } from '@bouture/shared/contract';
import { defineRemote } from '@bouture/shared/remote';
import * as documents from './src/documents';

export default defineRemote({
  routes: [
    {
      path: ANNOUNCEMENTS_PATH,
      page: './src/browse/announcements-page',
      prefetch: '/announces/accepted',
      prerender: 'everyone',
      picture: 'image',
      document: documents.LIST,
    },
    {
      path: plantPath(':id'),
      page: './src/details/details-page',
      prefetch: '/announces/:id',
      slots: ['announcement.details'],
      prerender: 'everyone',
      picture: 'image',
      document: documents.PLANT,
    },
    {
      path: `${ANNOUNCEMENTS_PATH}/map`,
      page: './src/map/map-page',
      document: { title: 'Carte des annonces', noindex: true },
    },
    { path: ANSWER_PATH, page: './src/old-posts/answer-page', document: { noindex: true } },
    { path: '/moderation/announcements', page: './src/review/queue-page', access: 'moderator' },
  ],
  slots: {
    'home.latest-announcements': './src/browse/latest',
    'profile.posts': './src/my-posts/my-posts',
    'profile.sections': { module: './src/alerts/my-alerts', order: 10 },
    'member.posts': './src/member/member-posts',
  },
  menu: [
    { to: ANNOUNCEMENTS_PATH, order: 20, label: { fr: 'Annonces', en: 'Announcements' } },
    {
      to: '/moderation/announcements',
      order: 80,
      label: { fr: 'À relire', en: 'To review' },
      access: 'moderator',
    },
  ],
});
