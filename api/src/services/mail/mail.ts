import type { Language } from '@bouture/shared/contract';
import type { SendMailOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';

/** Every part is plain text. */
export interface Wording {
  subject: string;
  paragraphs: string[];
  link?: { label: string; url: string };
}

/** The member's language picks the wording when the mail leaves. It is stored, so its fields never change. */
export type Letter = Record<Language, Wording>;

export interface Mail extends Wording {
  to: string;
  /** `mul` is the standard tag of a text in several languages. */
  language: Language | 'mul';
  uuid: string;
  queuedAt: Date;
}

/** French, then English. What the two have in common is said once. */
export function inBothLanguages({ fr, en }: Letter): Wording {
  const both = (french: string | undefined, english: string): string =>
    [...new Set([french ?? english, english])].join(' / ');
  return {
    subject: both(fr.subject, en.subject),
    paragraphs: [...fr.paragraphs.filter((text) => !en.paragraphs.includes(text)), ...en.paragraphs],
    link: en.link && { label: both(fr.link?.label, en.link.label), url: en.link.url },
  };
}

/** Resolves once the mail is in safe hands. */
export type SendMail = (mail: Mail, signal: AbortSignal) => Promise<void>;

/** A refusal of this one mail, which another attempt would only meet again. */
export class MailRefusedError extends Error {
  override name = 'MailRefusedError';
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function renderText({ paragraphs, link }: Mail): string {
  return `${[...paragraphs, ...(link ? [`${link.label}\n${link.url}`] : [])].join('\n\n')}\n`;
}

function renderHtml({ language, subject, paragraphs, link }: Mail): string {
  return [
    `<!doctype html><html lang="${language}"><body style="font:16px/1.5 sans-serif;max-width:36em">`,
    `<h1 style="font:600 24px Georgia,serif;color:#1f4d36">${escapeHtml(subject)}</h1>`,
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph).replace(/\r?\n/g, '<br>')}</p>`),
    link
      ? `<p><a href="${escapeHtml(link.url)}" style="color:#1f4d36">${escapeHtml(link.label)}</a></p>`
      : '',
    '</body></html>',
  ].join('\n');
}

/** Nodemailer passes ASCII as it is, so a reader would decode a title that looks like an encoded word. */
function subjectHeader(subject: string): string {
  const line = subject.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return line.includes('=?') ? encodeWord(line, 'B', 52) : line;
}

export function compose(mail: Mail, from: string): SendMailOptions {
  return {
    from,
    to: { name: '', address: mail.to },
    subject: subjectHeader(mail.subject),
    messageId: `<${mail.uuid}@${/@([\w.-]+)>?$/.exec(from)?.[1] ?? 'localhost'}>`,
    date: mail.queuedAt,
    headers: { 'Content-Language': mail.language, 'Auto-Submitted': 'auto-generated' },
    text: renderText(mail),
    html: renderHtml(mail),
  };
}
