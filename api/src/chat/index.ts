import { conversationRoutes } from './conversation-routes';
import { messageRoutes } from './message-routes';

export const CHAT_ROUTES = [conversationRoutes, messageRoutes];
