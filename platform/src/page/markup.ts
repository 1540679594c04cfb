import { escapeHtml } from '@bouture/api/mail';

/** An opening tag. An attribute without a value is left out. */
export function tag(name: string, attributes: Record<string, string | number | undefined>): string {
  const written = Object.entries(attributes).map(([attribute, value]) =>
    value === undefined ? '' : ` ${attribute}="${escapeHtml(String(value))}"`,
  );
  return `<${name}${written.join('')}>`;
}

export function element(name: string, text: string, attributes: Record<string, string> = {}): string {
  return `${tag(name, attributes)}${escapeHtml(text)}</${name}>`;
}

/** No "<" survives, so no text can close the element. */
export function jsonScript(attributes: Record<string, string | undefined>, value: unknown): string {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return `${tag('script', { type: 'application/json', ...attributes })}${json}</script>`;
}

/** In characters as a reader counts them. No messenger shows more. */
const MAX_SUMMARY = 200;

const segmenter = new Intl.Segmenter();

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029 ]+/gu, ' ');

/** One line, which ends on a whole character. */
export function summary(text: string): string {
  // No character is longer than 20 code units, short of abuse.
  const line = oneLine(text.slice(0, 20 * MAX_SUMMARY));
  if (line.length <= MAX_SUMMARY) return line;
  const characters = [];
  for (const { segment } of segmenter.segment(line)) {
    if (characters.push(segment) > MAX_SUMMARY) return `${characters.slice(0, -2).join('').trimEnd()}…`;
  }
  return line;
}

/** A path of this site, which an answer's field may or may not be. */
export const isOwnPath = (path: unknown): path is string =>
  typeof path === 'string' && /^\/[\w-][\w./-]*$/.test(path);
