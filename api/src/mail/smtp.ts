import nodemailer from 'nodemailer';
import { compose, MailRefusedError, type SendMail } from './mail';

type SmtpError = Error & { command?: string; response?: string };

/** A refused login, sender or relay is for the operator to mend, and the mail waits for that. */
function isPermanent({ command, response = '' }: SmtpError): boolean {
  if (!response.startsWith('5')) return false;
  return command === 'DATA' || (command === 'RCPT TO' && !/^(530|5\d\d[ -]5\.7\.)/.test(response));
}

export function smtp(url: string, from: string): SendMail {
  const transport = nodemailer.createTransport({ url });
  return async (mail, signal) => {
    try {
      await transport.sendMail({ ...compose(mail, from), signal });
    } catch (error) {
      throw isPermanent(error as SmtpError) ? new MailRefusedError((error as SmtpError).message) : error;
    }
  };
}
