import { DEMO_ACCOUNTS } from '@bouture/api';
import { PERSONAS_PATH, type Credentials, type Standalone } from '@bouture/shared/registry';
import type { FastifyPluginCallback } from 'fastify';

export function demoPersonas(): Standalone['personas'] {
  const [member, moderator] = ['member', 'moderator'].map((wanted): Credentials | undefined =>
    DEMO_ACCOUNTS.filter(({ role }) => role === wanted)
      .map(({ email, password }) => ({ email, password }))
      .at(0),
  );
  return member && moderator && { member, moderator };
}

/** Tells a deployed frame of the demo's accounts. The server answers, since one store may serve a demo and then a real site. */
export function personasRoute(isDemo: boolean): FastifyPluginCallback {
  return (scope, _options, done) => {
    scope.get(PERSONAS_PATH, (_request, reply) =>
      reply.header('cache-control', 'no-store').send(isDemo ? { personas: demoPersonas() } : {}),
    );
    done();
  };
}
