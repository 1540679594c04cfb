import { LANGUAGES, type Language } from '@bouture/shared/contract';
import type { FastifyRequest } from 'fastify';

export type Translated = Record<Language, string>;

/** French, unless Accept-Language prefers English. */
export function languageOf(request: FastifyRequest): Language {
  let best: { language: Language; weight: number } = { language: 'fr', weight: 0 };
  for (const range of (request.headers['accept-language'] ?? '').toLowerCase().split(',')) {
    const [tag = '', quality = 'q=1'] = range.split(';').map((part) => part.trim());
    const language = LANGUAGES.find((known) => known === tag.split('-')[0]);
    const weight = Number(quality.slice('q='.length));
    if (language && weight > best.weight) best = { language, weight };
  }
  return best.language;
}
