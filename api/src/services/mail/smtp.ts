import { isIP } from 'node:net';
import nodemailer from 'nodemailer';
import type { Settings } from '../../system/settings';
import { compose, RecipientRefusedError, SiteRefusedError, type SendMail } from './mail';

type SmtpError = Error & { command?: string; response?: string };

/**
 * Statuses of RFC 3463 that are about the recipient: an address (5.1.7 and 5.1.8 are the sender's), a mailbox,
 * a domain with no route, and an address that is not ASCII.
 */
const ABOUT_RECIPIENT = /^(1\.(?![78]$)\d+|2\.\d+|4\.4|6\.7)$/;
/** What a server that sends no such status answers for a recipient (RFC 5321 and 7504). */
const RECIPIENT_CODES = ['550', '551', '553', '556'];

/** Whom a reply refuses for good, if anyone. Its words differ from one server to the next, and are not read. */
export function refused({
  command,
  response = '',
}: Pick<SmtpError, 'command' | 'response'>): 'recipient' | 'site' | undefined {
  const [, code, status] = /^(5\d\d)(?:[ -]+#?5\.(\d+\.\d+))?/.exec(response) ?? [];
  if (!code) return undefined;
  const isAboutRecipient = status ? ABOUT_RECIPIENT.test(status) : RECIPIENT_CODES.includes(code);
  return command === 'RCPT TO' && isAboutRecipient ? 'recipient' : 'site';
}

/** The name given in EHLO. An IP address goes in brackets. */
function greetingName(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIP(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

export function smtp(
  url: string,
  { mailFrom, publicUrl }: Pick<Settings, 'mailFrom' | 'publicUrl'>,
): SendMail {
  const transport = nodemailer.createTransport({ url, name: publicUrl && greetingName(publicUrl) });
  return async (mail, signal) => {
    try {
      await transport.sendMail({ ...compose(mail, mailFrom), signal });
    } catch (error) {
      const whom = refused(error as SmtpError);
      if (!whom) throw error;
      throw new (whom === 'site' ? SiteRefusedError : RecipientRefusedError)((error as SmtpError).message);
    }
  };
}
