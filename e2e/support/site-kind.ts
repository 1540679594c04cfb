import type { MailedSite } from '@bouture/platform/testing/server';

export interface Site extends MailedSite {
  /** What a command needs in its environment, to act on this site. */
  settings: Record<string, string>;
  /** Runs `swap`, which puts another release store in the site's folder, and makes that the site's. */
  replaceStore: (swap: () => void) => Promise<void>;
  /** Stops the server, and starts it again on the same port and data. */
  restart: () => Promise<void>;
  close: () => Promise<void>;
}

/** `npm run test:stack` asks for nginx, PostgreSQL, S3 and SMTP; otherwise a site is one `bouture` process. */
export const ON_STACK = process.env.E2E_SITE === 'stack';
