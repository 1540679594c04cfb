import type { Language } from '@bouture/shared/contract';
import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { LoaderContext } from 'webpack';
import { mergeMessages, messageFiles } from './messages';
import type { App } from './project';

function compile(id: string, text: string): MessageFormatElement[] {
  try {
    return parse(text);
  } catch (error) {
    throw new Error(`The message "${id}" is not valid ICU: ${(error as Error).message}`, { cause: error });
  }
}

/** Compiles an app's messages ahead of time, so that no browser downloads the ICU parser. */
export default function messagesLoader(this: LoaderContext<{ app: App; language: Language }>): string {
  const { app, language } = this.getOptions();
  const common = messageFiles(app, language);
  const files = common.includes(this.resourcePath) ? common : [this.resourcePath];
  for (const file of files) this.addDependency(file);
  const compiled = Object.entries(mergeMessages(files)).map(([id, text]) => [id, compile(id, text)]);
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(compiled)))});`;
}
