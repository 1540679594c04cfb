// Previews lie beside the apps in the ledger, so nothing here can change what a visitor gets.
import { SHELL } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import type { Ledger, PreviewRecord } from './ledger';
import { readableTime } from './table';

const LIFETIME_MS = 14 * 24 * 60 * 60 * 1000;

type Subject = Pick<PreviewRecord, 'app' | 'name'>;

const isSame = (a: Subject, b: Subject): boolean => a.app === b.app && a.name === b.name;
const hasExpired = ({ expiresAt }: PreviewRecord): boolean => Date.parse(expiresAt) <= Date.now();

/** The previews that open: the last build under each name, unless it has expired. */
export function openPreviews({ previews = [] }: Ledger): PreviewRecord[] {
  const latest = new Map(previews.map((preview) => [`${preview.app}@${preview.name}`, preview]));
  return [...latest.values()].filter((preview) => !hasExpired(preview));
}

export function forgetPreviews(ledger: Ledger, isGone: (preview: PreviewRecord) => boolean): void {
  ledger.previews &&= ledger.previews.filter((preview) => !isGone(preview));
}

export function expirePreviews(ledger: Ledger, only?: string): void {
  forgetPreviews(ledger, (preview) => preview.app === (only ?? preview.app) && hasExpired(preview));
}

export function addPreview(ledger: Ledger, added: Omit<PreviewRecord, 'publishedAt' | 'expiresAt'>): string {
  const { app, name, version } = added;
  if (app === SHELL) throw new Refusal('The shell has no preview: only a remote can be pinned.');
  if (/^[0-9a-f]{12}$/.test(name))
    throw new Refusal(`In a link, ${name} would read as a version: add a word, as in commit-${name}.`);
  const replaced = openPreviews(ledger).find((other) => isSame(other, added) && other.version !== version);
  forgetPreviews(ledger, (other) => isSame(other, added) && other.version === version);

  const now = Date.now();
  const expiresAt = new Date(now + LIFETIME_MS).toISOString();
  (ledger.previews ??= []).push({ ...added, publishedAt: new Date(now).toISOString(), expiresAt });
  const instead = replaced ? `, in place of ${replaced.version},` : '';
  return `${app} ${version} is the preview ${name}${instead} until ${readableTime(expiresAt)}`;
}

/** For a refusal: the names that the user may have meant. */
export function namePreviews(ledger: Ledger, app: string): string {
  const names = openPreviews(ledger).flatMap((preview) => (preview.app === app ? preview.name : []));
  return names.length > 0 ? `Its previews are: ${names.join(', ')}.` : 'It has no previews.';
}

export function discardPreview(ledger: Ledger, subject: Subject): string {
  const { app, name } = subject;
  if (!ledger.previews?.some((preview) => isSame(preview, subject)))
    throw new Refusal(`${app} has no preview named ${name}. ${namePreviews(ledger, app)}`);
  forgetPreviews(ledger, (preview) => isSame(preview, subject));
  return `The preview ${name} of ${app} is discarded`;
}
