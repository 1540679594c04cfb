// Figures lie in the release store, so that a command reads them while the server holds the embedded database.
import { FIGURES } from '../releases/records';
import type { ReleaseStore } from '../releases/store';
import { addNews, noFigures, type Figures, type Received } from './figures';

export const figuresOf = (app: string, version: string): string => `${FIGURES}/${app}/${version}`;

/** A power cut may leave a damaged file: the count then starts again. */
function parse(text = ''): Figures {
  try {
    return JSON.parse(text) as Figures;
  } catch {
    return noFigures();
  }
}

export async function readFigures(store: ReleaseStore, app: string, version: string): Promise<Figures> {
  return parse(await store.records.read(figuresOf(app, version)));
}

export function addToFigures(
  store: ReleaseStore,
  app: string,
  version: string,
  received: Received[],
): Promise<void> {
  return store.records.update(figuresOf(app, version), (text) => {
    const figures = parse(text);
    addNews(figures, received);
    return JSON.stringify(figures);
  });
}
