import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@bouture/shared/contract';
import { messagesModule } from '@bouture/shared/registry';
import { z } from 'zod';
import { Refusal } from '../refusal';
import { inPackage } from './packages';
import type { App } from './project';

const messagesSchema = z.record(z.string(), z.string());

/** The kit is bundled into each app, and so are its messages. */
export function messageFiles(app: App, language: Language): string[] {
  return [
    inPackage(app.root, 'shared', `src/ui/messages/${language}.json`),
    join(app.folder, messagesModule(language)),
  ];
}

function readMessageFile(file: string): Record<string, string> {
  try {
    // Editors on Windows start a file with a byte-order mark, which TextDecoder drops.
    return messagesSchema.parse(
      JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file))),
    );
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Refusal(`${file} must be a flat JSON object of texts, in UTF-8 (${reason}).`);
  }
}

export function mergeMessages(files: string[]): Record<string, string> {
  return Object.fromEntries(files.flatMap((file) => Object.entries(readMessageFile(file))));
}

/** The app's messages, with those that its features keep in a `messages` folder of their own. */
export function allMessages(app: App, language: Language): Record<string, string> {
  const source = join(app.folder, 'src');
  const features = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(`/messages/${language}.json`))
    .map((path) => join(source, path));
  return mergeMessages([...messageFiles(app, language), ...features.sort()]);
}
