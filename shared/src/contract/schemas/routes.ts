import { z } from 'zod';
import { loginSchema, userSchema } from './accounts';
import {
  announceSchema,
  placeSchema,
  sitemapItemSchema,
  townAnswerSchema,
  townNameSchema,
} from './announces';
import { blockedMemberSchema, conversationSchema, messageSchema, reportedConversationSchema } from './chat';
import {
  adoptionAnswerSchema,
  alertSchema,
  mapSchema,
  mapTownSchema,
  postAnswerSchema,
  publicMemberSchema,
  pushStateSchema,
  suitorSchema,
} from './community';
import { articleCategorySchema, articleSchema, contactSubmissionSchema, eventSchema } from './content';
import { memberRecordSchema, queuedAnnounceSchema, reportReceiptSchema, reportSchema } from './moderation';
import { plantMatchSchema, plantNameSchema } from './plants';
import { realtimeOptionsSchema } from './protocol';
import { siteSchema } from './site';

const nothing = z.undefined();
/** A page, a file or a document, whose form is no part of the contract. */
const document = z.unknown();
const confirmation = z.object({ message: z.string() });

/** Every route of the API, with its answer. A test holds this table equal to what the server does. */
export const API_ROUTES = {
  'POST /users': loginSchema,
  'POST /users/login': loginSchema,
  'POST /users/logout': nothing,
  'POST /users/:id': userSchema,
  'PUT /users/:id': userSchema,
  'GET /user': userSchema,
  'DELETE /user': nothing,
  'GET /user/export': document,
  'POST /user/password': userSchema,
  'POST /user/preferences': userSchema,
  'GET /validate-token': userSchema,
  'POST /verify-email': confirmation,
  'POST /resend-activation': confirmation,
  'POST /forgot-password': confirmation,
  'POST /reset-password': confirmation,
  'POST /reset-password/check': nothing,
  'GET /unsubscribe': nothing,
  'POST /unsubscribe': nothing,

  'GET /announces/accepted': z.array(announceSchema),
  'POST /announces': announceSchema,
  'GET /announces/:id': announceSchema,
  'POST /announces/:id': announceSchema,
  'PUT /announces/:id': announceSchema,
  'DELETE /announces/:id': nothing,
  'POST /announces/:id/availability': announceSchema,
  'GET /announces/:id/preview': nothing,
  'GET /announces/sitemap': z.array(sitemapItemSchema),
  'GET /user/announces': z.array(announceSchema),
  'POST /users/announces/other': z.array(announceSchema),
  'GET /places': z.array(placeSchema),
  'GET /towns': z.array(townNameSchema),
  'GET /towns/match': townAnswerSchema,
  'POST /towns/nearest': townAnswerSchema,
  'GET /plants': z.array(plantNameSchema),
  'GET /plants/match': plantMatchSchema,
  'GET /moderation/announces': z.array(queuedAnnounceSchema),
  'POST /moderation/announces/:id': announceSchema,
  'DELETE /moderation/announces/:id': nothing,

  'GET /user/conversations': z.array(conversationSchema),
  'POST /conversations': conversationSchema,
  'GET /conversations/:id': conversationSchema,
  'POST /conversations/:id/read': conversationSchema,
  'GET /conversations/:id/messages': z.array(messageSchema),
  'POST /messages': messageSchema,
  'GET /user/blocks': z.array(blockedMemberSchema),
  'POST /user/blocks': blockedMemberSchema,
  'DELETE /user/blocks/:id': nothing,

  'GET /user/alerts': z.array(alertSchema),
  'POST /user/alerts': alertSchema,
  'DELETE /user/alerts/:id': nothing,
  'GET /user/push': pushStateSchema,
  'POST /user/push': nothing,
  'DELETE /user/push': nothing,
  'GET /announces/:id/wanted': z.array(announceSchema),
  'POST /announces/:id/answer': postAnswerSchema,
  'GET /announces/map': z.array(mapTownSchema),
  'GET /map': mapSchema,
  'GET /announces/:id/suitors': z.array(suitorSchema),
  'GET /conversations/:id/adoption': adoptionAnswerSchema,
  'POST /conversations/:id/thanks': adoptionAnswerSchema,
  'GET /members/:id': publicMemberSchema,
  'GET /members/:id/announces': z.array(announceSchema),

  'POST /announces/:id/reports': reportReceiptSchema,
  'POST /conversations/:id/reports': reportReceiptSchema,
  'GET /moderation/reports': z.array(reportSchema),
  'POST /moderation/reports/:id': reportSchema,
  'GET /moderation/conversations/:id': reportedConversationSchema,
  'GET /moderation/conversations/:id/messages': z.array(messageSchema),
  'GET /moderation/members': z.array(memberRecordSchema),
  'POST /moderation/members/:id': memberRecordSchema,

  'GET /articles': z.array(articleSchema),
  'POST /articles': articleSchema,
  'GET /articles/:id': articleSchema,
  'POST /articles/:id': articleSchema,
  'PUT /articles/:id': articleSchema,
  'DELETE /articles/:id': nothing,
  'GET /moderation/article-categories': z.array(articleCategorySchema),
  'POST /moderation/article-categories': articleCategorySchema,
  'POST /moderation/article-categories/:id': articleCategorySchema,
  'DELETE /moderation/article-categories/:id': nothing,

  'GET /events': z.array(eventSchema),
  'POST /events': eventSchema,
  'GET /events/:id': eventSchema,
  'GET /events/:id/calendar': document,
  'POST /events/:id': eventSchema,
  'PUT /events/:id': eventSchema,
  'DELETE /events/:id': nothing,

  'POST /contact-submissions': contactSubmissionSchema.omit({ created_at: true, handled_at: true }),
  'GET /moderation/contact-submissions': z.array(contactSubmissionSchema),
  'POST /moderation/contact-submissions/:id': contactSubmissionSchema,
  'DELETE /moderation/contact-submissions/:id': nothing,

  'GET /site': siteSchema,
  'POST /site': siteSchema,
  'PUT /site': siteSchema,
  'GET /site/icon': document,
  'GET /site/card': document,
  'GET /site/manifest': document,

  'GET /attempts': z.object({
    stored: z.boolean(),
    result: z.union([announceSchema, messageSchema, articleSchema, eventSchema]).nullable(),
  }),
  'GET /realtime': realtimeOptionsSchema,
  'POST /broadcasting/auth': z.object({ auth: z.string() }),
  'POST /broadcasting/user-auth': z.object({ auth: z.string(), user_data: z.string() }),
  'GET /health': z.object({ status: z.literal('ok') }),
  'GET /openapi.json': document,
};

export type ApiRoute = keyof typeof API_ROUTES;
export type ApiAnswers = { [Route in ApiRoute]: z.infer<(typeof API_ROUTES)[Route]> };
