import { join } from 'node:path';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import type { Database } from './database/database';
import { readSecret } from './database/site-values';
import { outbox, type SendMail } from './mail/outbox';
import { DiskStore } from './pictures/disk-store';
import { PushHub } from './realtime/hub';
import type { Settings } from './settings';

export type Report = (line: string) => void;

/** All that a feature needs from outside its own folder. */
export interface Services {
  db: Database;
  settings: Settings;
  secrets: { pictures: string; push: string };
  store: DiskStore;
  push: PushHub;
  sendMail: SendMail;
  /** Known only once the server listens, when the port is picked by the system. */
  siteUrl: () => string;
}

/** A feature's routes, which receive the services as their options. */
export type Routes = FastifyPluginCallbackZod<Services>;

export async function createServices(
  given: Pick<Services, 'db' | 'settings' | 'siteUrl'>,
  report: Report,
): Promise<Services> {
  const { db, settings } = given;
  return {
    ...given,
    secrets: { pictures: await readSecret(db, 'pictures'), push: await readSecret(db, 'push') },
    store: new DiskStore(join(settings.dataDir, 'pictures')),
    push: new PushHub(),
    sendMail: outbox(join(settings.dataDir, 'mail'), settings.mailFrom, report),
  };
}
