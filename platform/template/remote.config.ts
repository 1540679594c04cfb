import { defineRemote } from '@bouture/shared/remote';

const path = '/THE_PATH';

export default defineRemote({
  routes: [{ path, page: './src/plants-page', prefetch: '/announces/accepted' }],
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
