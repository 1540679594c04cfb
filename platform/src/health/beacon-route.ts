import { networkOf } from '@bouture/api/network';
import { BEACON_LIMITS, BEACON_PATH, FAULT_KINDS, VITALS } from '@bouture/shared/registry';
import type { FastifyError, FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { appNameSchema } from '../releases/manifest';
import { groupOf, GROUPS } from './evidence';
import type { Received } from './figures';

const MAX_BEACON_BYTES = 16 * 1024;
/** A crowd on one Wi-Fi loses some of its figures, and nothing else. */
const BEACONS_A_MINUTE = { network: 120, site: 30_000 };

const views = z.int().min(0).max(BEACON_LIMITS.views);
const place = z.int().min(1).max(10_000_000);
const fault = z.object({
  kind: z.enum(FAULT_KINDS),
  name: z.string().regex(/^([A-Za-z]{0,30}Error|\d{1,3} [A-Z]{3,6} (\/services)?\/[a-z-]{0,40})$/),
  frames: z.array(z.tuple([z.string().max(160), place, place])).max(BEACON_LIMITS.frames),
});
const beaconSchema = z
  .array(
    z.object({
      app: appNameSchema,
      version: z.string().regex(/^[0-9a-f]{12}$/),
      views,
      faults: z.array(fault).max(BEACON_LIMITS.faults),
      vitals: z.partialRecord(
        z.enum(VITALS),
        z
          .number()
          .min(0)
          .transform((value) => Math.min(value, 600_000)),
      ),
      judged: z.object({ views, failed: z.boolean() }),
    }),
  )
  .max(BEACON_LIMITS.releases);

/** It needs no database, and takes JSON alone, which no other site can make its visitors send here. */
export function beaconRoute(rateLimits: boolean, receive: (news: Received[]) => void): FastifyPluginCallback {
  let minute = { start: 0, beacons: 0, byNetwork: new Map<string, number>() };
  let turn = 0;

  function isAllowed(network: string): boolean {
    if (Date.now() - minute.start >= 60_000) minute = { start: Date.now(), beacons: 0, byNetwork: new Map() };
    const sent = minute.byNetwork.get(network) ?? 0;
    if (minute.beacons >= BEACONS_A_MINUTE.site || (rateLimits && sent >= BEACONS_A_MINUTE.network))
      return false;
    minute.beacons++;
    minute.byNetwork.set(network, sent + 1);
    return true;
  }

  return (scope, _options, done) => {
    scope.setErrorHandler((error: FastifyError, _request, reply) =>
      error.statusCode === 413
        ? reply.code(413).send({ code: 'body_too_large', message: 'This beacon is too large.' })
        : reply.code(422).send({ code: 'invalid_input', message: 'This is not a beacon.' }),
    );
    scope.post(BEACON_PATH, { bodyLimit: MAX_BEACON_BYTES }, (request, reply) => {
      const network = networkOf(request);
      if (!isAllowed(network))
        return reply
          .code(429)
          .header('retry-after', 60)
          .send({ code: 'too_many_requests', message: 'Too many beacons.' });
      // Without rate limits, as in a test on one machine, each beacon counts as another visitor's.
      const group = rateLimits ? groupOf(network) : turn++ % GROUPS;
      receive(beaconSchema.parse(request.body).map((news) => ({ ...news, time: Date.now(), group })));
      return reply.code(204).send();
    });
    done();
  };
}
