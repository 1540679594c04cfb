import { eq, gt } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { UNAUTHENTICATED } from './auth/problems';
import type { OpenDatabase } from './database/database';
import { ApiError } from './http/api-error';
import { answerError } from './http/conventions';
import { statusOf } from './http/request-log';
import { queuedMails } from './services/mail/tables';
import { conversions } from './services/pictures/convert';
import { hashToken } from './system/signing';

type Sample = [labels: Record<string, string>, value: number];

/** A figure that is read at each scrape. Its name ends in `_total` if it only grows. */
export interface Measure {
  name: string;
  help: string;
  labelNames?: string[];
  read: () => Sample[] | Promise<Sample[]>;
}

const byState = (counts: Record<string, number>): Sample[] =>
  Object.entries(counts).map(([state, count]) => [{ state }, count]);

function ownMeasures(app: FastifyInstance, { db, poolCounts }: OpenDatabase): Measure[] {
  return [
    {
      name: 'bouture_database_connections',
      help: 'Connections to PostgreSQL that are busy or idle, and calls waiting for one',
      labelNames: ['state'],
      read: () => byState(poolCounts?.() ?? {}),
    },
    {
      name: 'bouture_sockets',
      help: 'Open WebSockets of this process',
      read: () => [[{}, app.websocketServer.clients.size]],
    },
    {
      name: 'bouture_mails_queued',
      help: 'Mails of the whole site that wait for a first attempt, or have had one',
      labelNames: ['state'],
      read: async () =>
        byState({
          new: await db.$count(queuedMails, eq(queuedMails.attempts, 0)),
          tried: await db.$count(queuedMails, gt(queuedMails.attempts, 0)),
        }),
    },
    {
      name: 'bouture_conversions',
      help: 'Pictures that are being converted, or wait for their turn',
      labelNames: ['state'],
      read: () => {
        const { running, waiting } = conversions.counts();
        return byState({ running, waiting });
      },
    },
    {
      name: 'bouture_conversions_total',
      help: 'Conversions of pictures that have ended',
      read: () => [[{}, conversions.counts().ended]],
    },
  ];
}

function timeCalls(app: FastifyInstance, registry: Registry): void {
  const seconds = new Histogram({
    name: 'bouture_request_seconds',
    help: 'Requests, by the pattern of their route',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  app.addHook('onRequest', (request, reply, done) => {
    const stop = seconds.startTimer({ method: request.method, route: request.routeOptions.url ?? 'none' });
    if (!request.headers.upgrade) reply.raw.once('close', () => stop({ status: statusOf(request, reply) }));
    done();
  });
}

/** Serves `GET /api/metrics`, and returns the function that adds to it. */
export function serveMetrics(
  app: FastifyInstance,
  database: OpenDatabase,
  token: string,
): (measure: Measure) => void {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  timeCalls(app, registry);

  function add({ read, ...description }: Measure): void {
    const metric = new (description.name.endsWith('_total') ? Counter : Gauge)({
      ...description,
      registers: [registry],
      async collect(): Promise<void> {
        // What cannot be read is left out: the rest matters most while the database is away.
        const samples = await Promise.resolve(read()).catch(() => []);
        metric.reset();
        for (const [labels, value] of samples) metric.inc(labels, value);
      },
    });
  }
  ownMeasures(app, database).forEach(add);

  app.get(
    '/api/metrics',
    { schema: { hide: true }, errorHandler: answerError },
    async ({ headers }, reply) => {
      const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
      reply.header('cache-control', 'no-store');
      if (hashToken(given) !== hashToken(token)) throw new ApiError(UNAUTHENTICATED);
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
  return add;
}
