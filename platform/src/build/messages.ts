import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@bouture/shared/contract';
import { messagesModule } from '@bouture/shared/registry';
import { z } from 'zod';
import { Refusal } from '../refusal';
import type { App } from './project';

const messagesSchema = z.record(z.string(), z.string());

/** The kit is bundled into each app, and so are its messages. */
export function messageFiles(app: App, language: Language): string[] {
  return [
    join(app.root, `shared/src/ui/messages/${language}.json`),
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

export function readMessages(app: App, language: Language): Record<string, string> {
  return Object.fromEntries(
    messageFiles(app, language).flatMap((file) => Object.entries(readMessageFile(file))),
  );
}
