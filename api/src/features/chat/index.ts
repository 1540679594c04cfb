import type { Feature } from '../../services/feature';
import { MINUTE } from '../../system/durations';
import { blockRoutes } from './block-routes';
import { conversationRoutes } from './conversation-routes';
import { countUnread, followPosts } from './conversations';
import { messageRoutes } from './message-routes';
import { chatPersonalData } from './personal-data';
import { chatPictureRoutes } from './picture-routes';
import { remindOfUnread, stopReminders } from './reminders';

export const chatFeature: Feature = {
  routes: [conversationRoutes, messageRoutes, blockRoutes],
  pictureRoutes: [chatPictureRoutes],
  jobs: [{ name: 'remind-of-unread', every: MINUTE, run: remindOfUnread }],
  mailingLists: { unread: stopReminders },
  personalData: chatPersonalData,
  countForUser: async (db, userId) => ({ unread_count: await countUnread(db, userId) }),
  onPostsChanged: followPosts,
};
