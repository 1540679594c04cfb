import { CONVERSATIONS_PATH, reportedConversationPath } from '@bouture/shared/contract';
import { defineRemote } from '@bouture/shared/remote';

export default defineRemote({
  routes: [
    {
      path: CONVERSATIONS_PATH,
      page: './src/conversations-page',
      access: 'member',
      prefetch: ['/user/conversations?', '/conversations/:id/messages?'],
    },
    { path: '/chats', page: './src/chats-page', document: { noindex: true } },
    { path: reportedConversationPath(':id'), page: './src/moderation/reported-page', access: 'moderator' },
  ],
  slots: { 'header.unread': './src/unread/unread-badge' },
  menu: [
    {
      to: CONVERSATIONS_PATH,
      order: 60,
      label: { fr: 'Conversations', en: 'Conversations' },
      access: 'member',
      badge: 'header.unread',
    },
  ],
});
