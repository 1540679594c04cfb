import type { Language } from '@bouture/shared/contract';

/** Every part is plain text. */
export interface Mail {
  to: string;
  language: Language;
  subject: string;
  paragraphs: string[];
  link?: { label: string; url: string };
}

const escape = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function renderText({ paragraphs, link }: Mail): string {
  return `${[...paragraphs, ...(link ? [`${link.label}\n${link.url}`] : [])].join('\n\n')}\n`;
}

export function renderHtml({ language, subject, paragraphs, link }: Mail): string {
  return [
    `<!doctype html><html lang="${language}"><body style="font:16px/1.5 sans-serif;max-width:36em">`,
    `<h1 style="font:600 24px Georgia,serif;color:#1f4d36">${escape(subject)}</h1>`,
    ...paragraphs.map((paragraph) => `<p>${escape(paragraph)}</p>`),
    link ? `<p><a href="${escape(link.url)}" style="color:#1f4d36">${escape(link.label)}</a></p>` : '',
    '</body></html>',
  ].join('\n');
}
