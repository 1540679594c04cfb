import type { AddressInfo } from 'node:net';
import type { FastifyInstance, FastifyPluginAsync } from 'fastify';
import { buildApp } from './app';
import { takeCommands } from './database/command-channel';
import { openDatabase } from './database/open';
import { checkDemoAddress, prepareDemo, refuseDemoDatabase, type SeedDemo } from './demo-guards';
import { FEATURES } from './features';
import { moderatorCommand } from './features/accounts/moderator-command';
import { startJobs } from './jobs';
import type { Measure } from './metrics';
import { startRereading } from './rereading';
import { createServices } from './services';
import type { Letter } from './services/mail/mail';
import { mailOperator } from './services/mail/operator';
import { checkAddress, explainListen, urlOf } from './system/address';
import { isDiskFull } from './system/disk-full';
import type { Settings } from './system/settings';
import type { PrintLine } from './system/startup-error';

declare module 'fastify' {
  /** What the server lends to its edge. */
  interface FastifyInstance {
    mailOperator: (letter: Letter) => Promise<void>;
    siteUrl: () => string;
    /** Only with METRICS_TOKEN. */
    addMeasure?: (measure: Measure) => void;
  }
}

export interface ServerOptions {
  settings: Settings;
  /** Fills an empty database with demo content, and marks it as a demo for good. Not given for a real site. */
  seedDemo?: SeedDemo;
  /** Serves whatever lies outside /api and /pictures. */
  edge?: FastifyPluginAsync;
  /** Receives progress, and the link of each mail, as lines for a person. */
  print?: PrintLine;
}

export interface RunningServer {
  /** The address listened on, whatever PUBLIC_URL says. */
  url: string;
  /** Finishes the requests in flight, then releases the database. */
  close: () => Promise<void>;
}

const GRACE_MILLISECONDS = 10_000;

/** Node closes idle connections only once, so one that is busy at that moment would be kept alive. */
async function drain(app: FastifyInstance): Promise<void> {
  const idle = setInterval(() => app.server.closeIdleConnections(), 50);
  const grace = setTimeout(() => app.server.closeAllConnections(), GRACE_MILLISECONDS);
  try {
    await app.close();
  } finally {
    clearInterval(idle);
    clearTimeout(grace);
  }
}

export async function runServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, seedDemo, edge, print = () => undefined } = options;
  if (seedDemo) checkDemoAddress(settings);
  await checkAddress(settings);

  // A service's trouble is told to the person who starts the server, and from then on to the log.
  let tellTrouble = print;
  const alert: PrintLine = (line) => tellTrouble(line);
  const database = await openDatabase(settings, alert);
  const { db, embedded } = database;
  const closers = [database.close];
  let closing: Promise<void> | undefined;
  const closeAll = async (): Promise<void> => {
    for (const closer of closers.toReversed()) await closer();
  };

  try {
    let url = urlOf(settings);
    const services = await createServices(
      { db, settings, features: FEATURES, siteUrl: () => settings.publicUrl ?? url },
      print,
      alert,
    );
    await (seedDemo ? prepareDemo(services, seedDemo, print) : refuseDemoDatabase(services));

    try {
      if (embedded)
        closers.push(await takeCommands(settings.dataDir, { moderator: moderatorCommand(embedded) }));
    } catch (error) {
      // A site can still be read on a full disk.
      if (!isDiskFull(error)) throw error;
      print('The disk is full: until the next start, `bouture moderator` needs the server stopped.');
    }

    closers.push(() => services.notifier.settle());
    closers.push(() => services.push.stop());
    await services.push.start();

    const app = buildApp(services);
    tellTrouble = (line) => app.log.error(line);
    closers.push(() => drain(app));
    app.decorate('mailOperator', (letter: Letter) => mailOperator(services, letter, app.log));
    app.decorate('siteUrl', services.siteUrl);
    if (settings.metricsToken) {
      const { serveMetrics } = await import('./metrics');
      app.decorate('addMeasure', serveMetrics(app, database, settings.metricsToken));
    }
    if (edge) await app.register(edge);
    await app.ready();
    closers.push(await startRereading(services, app.log));
    await explainListen(settings, () => app.listen({ host: settings.host, port: settings.port }));
    url = urlOf({ host: settings.host, port: (app.server.address() as AddressInfo).port });
    closers.push(startJobs(services, app.log));
    return { url, close: () => (closing ??= closeAll()) };
  } catch (error) {
    await closeAll();
    throw error;
  }
}
