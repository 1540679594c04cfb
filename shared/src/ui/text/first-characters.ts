/** Counts characters as a reader does: an accented letter, a flag or a composed emoji is one. */
export function firstCharacters(text: string, count: number): string {
  // Firefox before 125 has no segmenter; code points are the nearest thing.
  if (typeof Intl.Segmenter !== 'function') return Array.from(text).slice(0, count).join('');

  let seen = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) {
    if (seen++ === count) return text.slice(0, index);
  }
  return text;
}
