import en from './en.json';
import fr from './fr.json';

export const messages = { fr, en };
