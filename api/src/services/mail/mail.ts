import type { Language } from '@bouture/shared/contract';
import type { SendMailOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import type { SiteProfile } from '../site/tables';

interface Link {
  label: string;
  url: string;
}

export type Paragraph = string | Link;

/** Every part is plain text. */
export interface Wording {
  subject: string;
  paragraphs: Paragraph[];
  link?: Link;
  /** The address that stops mails of this kind, for the mail program's own button. */
  unsubscribe?: string;
}

/** The member's language picks the wording when the mail leaves. It is stored, so its fields never change. */
export type Letter = Record<Language, Wording>;

/** A letter that speaks of the site by its name. */
export type NamedLetter = (siteName: string) => Letter;

export interface Mail extends Wording {
  /** As it is when the mail leaves. */
  site: Pick<SiteProfile, 'name' | 'color' | 'contactEmail'>;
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

/** Another attempt would only meet it again. */
export class RecipientRefusedError extends Error {
  override name = 'RecipientRefusedError';
}

/** A refusal of the site's login, sender, relay or quota. The mail waits for the operator to mend it. */
export class SiteRefusedError extends Error {
  override name = 'SiteRefusedError';
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const partsOf = ({ paragraphs, link }: Wording): Paragraph[] => (link ? [...paragraphs, link] : paragraphs);

function renderText(mail: Mail): string {
  const texts = partsOf(mail).map((part) => (typeof part === 'string' ? part : `${part.label}\n${part.url}`));
  return `${texts.join('\n\n')}\n`;
}

function renderHtml(mail: Mail): string {
  const { site, language, subject } = mail;
  const render = (part: Paragraph): string =>
    typeof part === 'string'
      ? escapeHtml(part).replace(/\r?\n/g, '<br>')
      : `<a href="${escapeHtml(part.url)}" style="color:${site.color}">${escapeHtml(part.label)}</a>`;
  return [
    `<!doctype html><html lang="${language}"><body style="font:16px/1.5 sans-serif;max-width:36em">`,
    `<h1 style="font:600 24px Georgia,serif;color:${site.color}">${escapeHtml(subject)}</h1>`,
    ...partsOf(mail).map((part) => `<p>${render(part)}</p>`),
    '</body></html>',
  ].join('\n');
}

/** Nodemailer passes ASCII as it is, so a reader would decode a title that looks like an encoded word. */
function subjectHeader(subject: string): string {
  const line = subject.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return line.includes('=?') ? encodeWord(line, 'B', 52) : line;
}

/** Under the site's name, unless MAIL_FROM gives one. */
function senderOf({ site }: Mail, from: string): SendMailOptions['from'] {
  const address = /^<?([^\s<>]+)>?$/.exec(from)?.[1];
  return address ? { name: site.name, address } : from;
}

export function compose(mail: Mail, from: string): SendMailOptions {
  return {
    from: senderOf(mail, from),
    replyTo: mail.site.contactEmail ? { name: '', address: mail.site.contactEmail } : undefined,
    to: { name: '', address: mail.to },
    subject: subjectHeader(mail.subject),
    messageId: `<${mail.uuid}@${/@([\w.-]+)>?$/.exec(from)?.[1] ?? 'localhost'}>`,
    date: mail.queuedAt,
    headers: {
      'Content-Language': mail.language,
      'Auto-Submitted': 'auto-generated',
      ...(mail.unsubscribe && {
        'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribe}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    text: renderText(mail),
    html: renderHtml(mail),
  };
}
