import type { MailedSite } from '@bouture/platform/testing/server';

export interface Site extends MailedSite {
  /** Stops the server, and starts it again on the same port and data. */
  restart: () => Promise<void>;
  close: () => Promise<void>;
}

/** `npm run test:stack` asks for nginx, PostgreSQL, S3 and SMTP; otherwise a site is one `bouture` process. */
export const ON_STACK = process.env.E2E_SITE === 'stack';
