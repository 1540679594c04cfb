import type { z } from 'zod';
import type * as schemas from './schemas';

export type Member = z.infer<typeof schemas.memberSchema>;
export type User = z.infer<typeof schemas.userSchema>;
export type Login = z.infer<typeof schemas.loginSchema>;
export type Announce = z.infer<typeof schemas.announceSchema>;
export type Article = z.infer<typeof schemas.articleSchema>;
export type CommunityEvent = z.infer<typeof schemas.eventSchema>;
export type Conversation = z.infer<typeof schemas.conversationSchema>;
export type Message = z.infer<typeof schemas.messageSchema>;
export type RealtimeOptions = z.infer<typeof schemas.realtimeOptionsSchema>;
export type ErrorBody = z.infer<typeof schemas.errorSchema>;
