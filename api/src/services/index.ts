import type { Database } from '../database/database';
import { readSecret } from '../database/site-values';
import type { Transaction } from '../database/transaction';
import type { Settings } from '../system/settings';
import type { PrintLine } from '../system/startup-error';
import type { Feature } from './feature';
import { openMailer, type Mailer } from './mail/mailer';
import { openPictureStore, type PictureStore } from './pictures/store';
import { Push } from './realtime/push';
import { Notifier } from './web-push/notifier';

/** All that a feature needs from outside its own folder. */
export interface Services {
  db: Database;
  settings: Settings;
  secrets: { pictures: string; push: string; mail: string };
  store: PictureStore;
  push: Push;
  mailer: Mailer;
  notifier: Notifier;
  /** Known only once the server listens, when the port is picked by the system. */
  siteUrl: () => string;
  /** In their order. An earlier feature reaches the later ones through the hooks that they declare. */
  features: readonly Feature[];
}

/** The transaction that `writeAs` and `transact` give. */
export type Write = Transaction<Services>;

export async function createServices(
  given: Pick<Services, 'db' | 'settings' | 'siteUrl' | 'features'>,
  print: PrintLine,
  alert = print,
): Promise<Services> {
  const { db, settings } = given;
  return {
    ...given,
    secrets: {
      pictures: await readSecret(db, 'pictures'),
      push: await readSecret(db, 'push'),
      mail: await readSecret(db, 'mail'),
    },
    store: await openPictureStore(settings),
    push: new Push(db, settings, alert),
    mailer: openMailer({ db, settings }, print),
    notifier: new Notifier(given, await readSecret(db, 'web-push'), alert),
  };
}
