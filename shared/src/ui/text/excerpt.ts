import { firstCharacters } from './first-characters';

const EXCERPT_LENGTH = 100;

export function excerpt(text: string, length = EXCERPT_LENGTH): string {
  const start = firstCharacters(text, length);
  return start === text ? text : `${start.trimEnd()}…`;
}
