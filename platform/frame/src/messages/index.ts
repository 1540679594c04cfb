import type { Language } from '@bouture/shared/contract';
import type { Messages } from '@bouture/shared/host';
import en from './en.json';
import fr from './fr.json';

export const messages: Record<Language, Messages> = { fr, en };
