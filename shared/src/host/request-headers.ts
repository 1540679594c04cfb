import type { Language } from '../contract';

export const API_PREFIX = '/api';

export function requestHeaders(token: string | null, language: Language): Record<string, string> {
  return { 'accept-language': language, ...(token && { authorization: `Bearer ${token}` }) };
}

export function asLanguage(stored: string | null): Language {
  return stored === 'en' ? 'en' : 'fr';
}
