import { defineRemote } from '@bouture/shared/remote';

const path = '/THE_PATH';

export default defineRemote({
  routes: [
    {
      path,
      page: './src/plants-page',
      prefetch: '/announces/accepted',
      // What search engines, messengers and readers without scripts get.
      document: {
        title: 'THE_TITLE',
        lists: [{ to: '/announcements/:id/details', label: '{title}', text: '{city}' }],
      },
    },
  ],
  menu: [
    {
      to: path,
      order: 45,
      label: {
        fr: 'THE_TITLE',
        en: 'THE_TITLE',
      },
    },
  ],
});
