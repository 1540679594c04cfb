import type { User } from '@bouture/shared/contract';
import { HEALTH_PATH } from '@bouture/shared/registry';
import type { FastifyPluginCallback, FastifyRequest } from 'fastify';
import { readSiteHealth } from '../health/site-health';
import type { ReleaseStore } from '../releases/store';
import { answerReleaseError } from './release-route';
import { authenticate, TokenRefusal } from './token-rights';

/** The one app that a deploy token may see; or undefined, for a moderator, who sees them all. */
async function visibleApp(
  store: ReleaseStore,
  { server, headers }: FastifyRequest,
): Promise<string | undefined> {
  const { authorization = '' } = headers;
  if (authorization.startsWith('Bearer bouture_')) return (await authenticate(store, authorization)).app;
  const answer = await server.inject({ url: '/api/user', headers: { authorization } });
  if (answer.statusCode >= 500) throw new Error('The API cannot say who is calling');
  if (answer.statusCode !== 200)
    throw new TokenRefusal(401, 'unauthenticated', 'Sign in as a moderator, or give a deploy token.');
  if (answer.json<User>().role === 'moderator') return undefined;
  throw new TokenRefusal(
    403,
    'forbidden',
    'Only moderators, and the holders of a deploy token, can see the releases.',
  );
}

export function healthRoute(store: ReleaseStore): FastifyPluginCallback {
  return (scope, _options, done) => {
    scope.setErrorHandler(answerReleaseError);
    scope.get(HEALTH_PATH, async (request, reply) => {
      reply.header('cache-control', 'no-store');
      return readSiteHealth(store, await visibleApp(store, request));
    });
    done();
  };
}
