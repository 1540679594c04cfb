// Who is visiting, as far as storage tells. The boot script and the host must read and send it alike.
import type { Language } from '../contract';

export const STORAGE_KEYS = {
  token: 'token',
  language: 'language',
  root: 'root',
  site: 'site',
  unrevoked: 'unrevoked',
} as const;

export const API_PREFIX = '/api';

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Anything that could not travel in a header is no token. */
export function asToken(stored: string | null): string | null {
  return stored && /^[!-~]{1,512}$/.test(stored) ? stored : null;
}

export function requestHeaders(token: string | null, language: Language): Record<string, string> {
  return { 'accept-language': language, ...(token && { authorization: `Bearer ${token}` }) };
}

export function asLanguage(stored: string | null): Language {
  return stored === 'en' ? 'en' : 'fr';
}
