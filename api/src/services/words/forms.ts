const ABBREVIATIONS = new Map([
  ['st', 'saint'],
  ['saint', 'st'],
  ['ste', 'sainte'],
  ['sainte', 'ste'],
]);

/** The endings of a singular and of its plural, in French or English. */
const ENDINGS: [singular: RegExp, toPlural: string, plural: RegExp, toSingular: string][] = [
  [/([^sx])$/, '$1s', /([^s])s$/, '$1'],
  [/([aeo]u)$/, '$1x', /([aeo]u)x$/, '$1'],
  [/al$/, 'aux', /aux$/, 'al'],
  [/y$/, 'ies', /ies$/, 'y'],
  [/(o|[cs]h|[isu]s|x)$/, '$1es', /(o|[cs]h|[isu]s|x)es$/, '$1'],
  [/(ea|l)f$/, '$1ves', /(ea|l)ves$/, '$1f'],
  [/(ct|ol|yr)us$/, '$1i', /(ct|ol|yr)i$/, '$1us'],
];

const SHORTEST = 3;

/**
 * What a folded word would be in the other number, or spelled out. Some of these are no words ("radi", from
 * "radis"), so they must only be compared with whole words.
 */
export function otherFormsOf(word: string): string[] {
  const abbreviation = ABBREVIATIONS.get(word);
  if (abbreviation) return [abbreviation];
  if (word.length < SHORTEST || /\d/.test(word)) return [];
  const forms = ENDINGS.flatMap(([singular, toPlural, plural, toSingular]) => [
    word.replace(singular, toPlural),
    word.replace(plural, toSingular),
  ]);
  return [...new Set(forms)].filter((form) => form !== word && form.length >= SHORTEST);
}

export const formsOf = (word: string): string[] => [word, ...otherFormsOf(word)];
