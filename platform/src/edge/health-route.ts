import { languageOf, translated } from '@bouture/api/language';
import type { ErrorBody, User } from '@bouture/shared/contract';
import { HEALTH_PATH, type SiteHealth } from '@bouture/shared/registry';
import type { FastifyPluginCallback, FastifyRequest } from 'fastify';
import { readSiteHealth } from '../health/site-health';
import { listReleases } from '../releases/listing';
import type { ReleaseStore } from '../releases/store';
import { findToken } from '../releases/tokens';
import { answerReleaseError } from './release-route';
import { authenticate, TokenRefusal } from './token-rights';

const STRANGER = translated(
  'Connectez-vous avec un compte de modération, ou donnez un jeton de déploiement de ce site.',
  'Sign in as a moderator, or give one of this site’s deploy tokens.',
);
const NOT_MODERATOR = translated(
  'Seuls la modération et les détenteurs d’un jeton de déploiement voient les versions.',
  'Only moderators, and the holders of a deploy token, can see the releases.',
);

/** The API says who is calling. */
async function admitModerator(request: FastifyRequest): Promise<void> {
  const { authorization = '', 'accept-language': accepted = '' } = request.headers;
  const language = languageOf(request);
  const answer = await request.server.inject({
    url: '/api/user',
    headers: { authorization, 'accept-language': accepted },
  });
  if (answer.statusCode === 401) throw new TokenRefusal(401, 'unauthenticated', STRANGER[language]);
  if (answer.statusCode === 403) {
    const { code, message } = answer.json<ErrorBody>();
    throw new TokenRefusal(403, code, message);
  }
  if (answer.statusCode !== 200) throw new Error('The API cannot say who is calling');
  const { role, email_verified_at } = answer.json<User>();
  if (role !== 'moderator' || !email_verified_at)
    throw new TokenRefusal(403, 'not_moderator', NOT_MODERATOR[language]);
}

async function healthFor(store: ReleaseStore, request: FastifyRequest): Promise<SiteHealth> {
  const secret = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  // The store decides what is a deploy token, since a session's token may start with any letters.
  if (!(await findToken(store, secret))) {
    await admitModerator(request);
    return readSiteHealth(store);
  }
  const { app } = await authenticate(store, `Bearer ${secret}`);
  const isDeployed = listReleases(await store.readLedger()).some((release) => release.app === app);
  return isDeployed ? readSiteHealth(store, app) : { apps: [] };
}

export function healthRoute(store: ReleaseStore): FastifyPluginCallback {
  return (scope, _options, done) => {
    scope.setErrorHandler(answerReleaseError);
    scope.get(HEALTH_PATH, (request, reply) => {
      reply.header('cache-control', 'no-store');
      return healthFor(store, request);
    });
    done();
  };
}
