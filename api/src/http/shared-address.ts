import type { FastifyInstance } from 'fastify';
import ipaddr from 'ipaddr.js';
import { HOUR } from '../system/durations';
import { isLoopback, type Settings } from '../system/settings';

const CALLS_IN_A_ROW = 50;
const PRIVATE = ['private', 'loopback', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];

/** A proxy that is not trusted passes for every visitor, and nothing fails until they share a rate limit. */
export function noticeSharedAddress(api: FastifyInstance, { publicUrl }: Pick<Settings, 'publicUrl'>): void {
  if (!publicUrl || isLoopback(new URL(publicUrl).hostname)) return;
  let run = { ip: '', agent: '', calls: 0, hasOtherAgent: false };
  let quietUntil = 0;

  api.addHook('onRequest', ({ ip, headers, log }, _reply, done) => {
    const agent = headers['user-agent'] ?? '';
    // Health checks and the server's own calls come from inside, and from no browser.
    if (agent.startsWith('Mozilla/')) {
      if (ip !== run.ip) run = { ip, agent, calls: 0, hasOtherAgent: false };
      run.hasOtherAgent ||= agent !== run.agent;
      const isCrowd = ++run.calls >= CALLS_IN_A_ROW && run.hasOtherAgent && Date.now() >= quietUntil;
      if (isCrowd && ipaddr.isValid(ip) && PRIVATE.includes(ipaddr.process(ip).range())) {
        quietUntil = Date.now() + HOUR;
        log.error(
          `All visitors seem to come from the private address ${ip}, and so share one rate limit. If that is a proxy, have it send X-Forwarded-For, and name it in nginx's TRUSTED_PROXY, or in TRUST_PROXY if it calls the API itself.`,
        );
      }
    }
    done();
  });
}
