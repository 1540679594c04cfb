import { join } from 'node:path';
import type { Database } from '../database/database';
import type { Settings } from '../settings';
import { outbox, type SendMail } from './outbox';

export interface Mailer {
  send: SendMail;
}

export function openMailer(
  { settings }: { db: Database; settings: Settings },
  report: (line: string) => void,
): Mailer {
  return { send: outbox(join(settings.dataDir, 'mail'), settings.mailFrom, report) };
}
