import type { Translated } from './language';

export const problem = (status: number, fr: string, en: string): Translated & { status: number } => ({
  status,
  fr,
  en,
});
