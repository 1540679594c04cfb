import type { Language } from '@bouture/shared/contract';
import type { LoaderContext } from 'webpack';
import { compileMessages } from '../releases/message-faults';
import { mergeMessages, messageFiles } from './messages';
import type { App } from './project';

/** Gives an app's messages to webpack, compiled. */
export default function messagesLoader(this: LoaderContext<{ app: App; language: Language }>): string {
  const { app, language } = this.getOptions();
  const common = messageFiles(app, language);
  const files = common.includes(this.resourcePath) ? common : [this.resourcePath];
  for (const file of files) this.addDependency(file);
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(compileMessages(mergeMessages(files))))});`;
}
