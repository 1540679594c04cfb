import { ECDH } from 'node:crypto';
import { pushStateSchema } from '@bouture/shared/contract/schemas';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { writeAs } from '../../auth/write-as';
import { noContent, text } from '../../http/fields';
import type { Routes } from '../../services/feature';
import { isPushService } from '../../services/web-push/push-services';
import { pushSubscriptions } from '../../services/web-push/tables';

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url') === key;
  } catch {
    return false;
  }
}

const subscription = z.object({
  endpoint: text(2000).refine(isPushService, 'service'),
  keys: z.object({ p256dh: z.string().refine(isPublicKey), auth: z.string().regex(/^[\w-]{22}$/) }),
});

export const notificationRoutes: Routes = (api, services, done) => {
  const { db, notifier } = services;

  api.get(
    '/user/push',
    {
      schema: {
        summary: 'The site’s key, and whether this session gets notifications',
        response: { 200: pushStateSchema },
      },
    },
    async ({ caller }) => ({
      public_key: notifier.publicKey,
      subscribed: (await db.$count(pushSubscriptions, eq(pushSubscriptions.sessionId, caller.sessionId))) > 0,
    }),
  );

  api.post(
    '/user/push',
    {
      schema: {
        summary: 'Get notifications in this browser, until its session ends',
        body: subscription,
        response: { 204: noContent },
      },
    },
    async ({ caller, body: { endpoint, keys } }, reply) => {
      const values = { sessionId: caller.sessionId, userId: caller.id, endpoint, ...keys };
      await writeAs(services, caller, async (tx) => {
        await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, caller.sessionId));
        // A browser keeps its address from one session to the next.
        await tx
          .insert(pushSubscriptions)
          .values(values)
          .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: values });
      });
      return reply.code(204).send();
    },
  );

  api.delete(
    '/user/push',
    { schema: { summary: 'Stop the notifications of this session', response: { 204: noContent } } },
    async ({ caller }, reply) => {
      await writeAs(services, caller, (tx) =>
        tx.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, caller.sessionId)),
      );
      return reply.code(204).send();
    },
  );

  done();
};
