import { blockRoutes } from './block-routes';
import { conversationRoutes } from './conversation-routes';
import { messageRoutes } from './message-routes';
import { moderationRoutes } from './moderation-routes';

export const CHAT_ROUTES = [conversationRoutes, messageRoutes, blockRoutes, moderationRoutes];
