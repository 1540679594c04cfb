import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import type { Database } from './database/database';
import { readSecret } from './database/site-values';
import { openMailer, type Mailer } from './mail/mailer';
import { openPictureStore, type PictureStore } from './pictures/store';
import { Push } from './realtime/push';
import type { Settings } from './settings';

export type Report = (line: string) => void;

/** All that a feature needs from outside its own folder. */
export interface Services {
  db: Database;
  settings: Settings;
  secrets: { pictures: string; push: string };
  store: PictureStore;
  push: Push;
  mailer: Mailer;
  /** Known only once the server listens, when the port is picked by the system. */
  siteUrl: () => string;
}

/** A feature's routes, which receive the services as their options. */
export type Routes = FastifyPluginCallbackZod<Services>;

export async function createServices(
  given: Pick<Services, 'db' | 'settings' | 'siteUrl'>,
  report: Report,
  alert = report,
): Promise<Services> {
  const { db, settings } = given;
  return {
    ...given,
    secrets: { pictures: await readSecret(db, 'pictures'), push: await readSecret(db, 'push') },
    store: await openPictureStore(settings),
    push: new Push(db, settings, alert),
    mailer: openMailer({ db, settings }, report),
  };
}
