import { LANGUAGES, type Language } from '@bouture/shared/contract';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { Refusal } from '../refusal';
import type { Manifest } from './manifest';

export type Texts = Record<string, string>;

/** Explains an apostrophe that ICU reads as a quote, where the writer meant an elision such as "d'". */
function strayApostrophe(text: string): string | undefined {
  const signs = /,\s*(plural|selectordinal)\s*,/.test(text) ? '{}<>#' : '{}<>';
  for (const match of text.matchAll(new RegExp(`''|'([${signs}](?:''|[^'])*)('?)`, 'g'))) {
    const [, quoted, closing] = match;
    if (!quoted) continue;
    const word = /[\p{L}\p{M}]*$/u.exec(text.slice(Math.max(0, match.index - 20), match.index))?.[0] ?? '';
    if (closing && (!word || /^[{}<>#]+$/.test(quoted))) continue;
    const sign = quoted.charAt(0);
    return `has an apostrophe before "${sign}", which ICU drops, showing what follows as plain text: write ${word}’${sign} or ${word}''${sign}`;
  }
  return undefined;
}

/** Parses messages ahead of time, so that no browser downloads the ICU parser. */
export function compileMessages(texts: Texts): Record<string, MessageFormatElement[]> {
  const compiled = Object.entries(texts).map(([id, text]): [string, MessageFormatElement[]] => {
    try {
      return [id, parse(text)];
    } catch (error) {
      const fault = strayApostrophe(text) ?? `is not valid ICU: ${(error as Error).message}`;
      throw new Refusal(`The message "${id}" ${fault}.`, { cause: error });
    }
  });
  return Object.fromEntries(compiled);
}

/** What a manifest holds of an app's messages. A text with no sign of ICU's has nothing to check. */
export function describeMessages(texts: Record<Language, Texts>): Pick<Manifest, 'messages' | 'icuMessages'> {
  const withSigns = (language: Language): Texts =>
    Object.fromEntries(Object.entries(texts[language]).filter(([, text]) => /[{}<>]/.test(text)));
  return {
    messages: { fr: Object.keys(texts.fr), en: Object.keys(texts.en) },
    icuMessages: { fr: withSigns('fr'), en: withSigns('en') },
  };
}

function argumentsOf(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...argumentsOf(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [`{${element.value}}`, ...branches.flatMap(({ value }) => argumentsOf(value))];
  });
}

/** The messages that would show a visitor a brace, a tag or a gap in place of a value. */
export function messageFaults({ app, version, messages, icuMessages }: Manifest): string[] {
  if (!icuMessages) return [];
  const compiled = { fr: compileMessages(icuMessages.fr), en: compileMessages(icuMessages.en) };
  const ids = new Set(LANGUAGES.flatMap((language) => Object.keys(icuMessages[language])));
  return [...ids].flatMap((id) => {
    const subject = `the message "${id}" of ${app} ${version}`;
    const apostrophes = LANGUAGES.flatMap((language) => {
      const fault = strayApostrophe(icuMessages[language][id] ?? '');
      return fault ? [`in ${language}.json, ${subject} ${fault}`] : [];
    });
    // A message that one language lacks is refused for that reason.
    if (apostrophes.length > 0 || LANGUAGES.some((language) => !messages[language].includes(id)))
      return apostrophes;

    const listed = (language: Language): string =>
      [...new Set(argumentsOf(compiled[language][id] ?? []))].sort().join(' ') || 'no argument';
    const [fr, en] = [listed('fr'), listed('en')];
    const cure = 'give both the same arguments and tags, whose names are never translated';
    return fr === en ? [] : [`${subject} has ${fr} in fr.json, but ${en} in en.json: ${cure}`];
  });
}
