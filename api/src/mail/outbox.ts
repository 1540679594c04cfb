import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import nodemailer from 'nodemailer';
import { renderHtml, renderText, type Mail } from './mail';

export type SendMail = (mail: Mail) => Promise<void>;

/** Writes each mail as an .eml file, named so that the folder sorts by time, and reports its link. */
export function outbox(folder: string, from: string, report: (line: string) => void): SendMail {
  const composer = nodemailer.createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (mail) => {
    const { message } = await composer.sendMail({
      from,
      to: { name: '', address: mail.to },
      subject: mail.subject,
      headers: { 'Content-Language': mail.language },
      text: renderText(mail),
      html: renderHtml(mail),
    });
    const file = join(folder, `${new Date().toISOString().replaceAll(':', '-')}-${randomUUID()}`);
    await mkdir(folder, { recursive: true });
    await writeFile(`${file}.part`, message);
    await rename(`${file}.part`, `${file}.eml`);
    report(`Mail to ${mail.to}: ${mail.link?.url ?? mail.subject}`);
  };
}
