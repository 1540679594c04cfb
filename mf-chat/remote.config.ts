import { defineRemote } from '@bouture/shared/remote';

export default defineRemote({
  routes: [
    { path: '/conversations', page: './src/conversations-page', access: 'member' },
    { path: '/chats', page: './src/chats-page' },
    { path: '/moderation/conversations/:id', page: './src/moderation/reported-page', access: 'moderator' },
  ],
  slots: { 'header.unread': './src/unread/unread-badge' },
  menu: [
    {
      to: '/conversations',
      order: 60,
      label: { fr: 'Conversations', en: 'Conversations' },
      access: 'member',
      badge: 'header.unread',
    },
  ],
});
