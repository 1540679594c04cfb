// What a team types beside a stock build: the fields of remote.config.ts, and its messages.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Language } from '@bouture/shared/contract';
import type { Declaration } from '@bouture/shared/remote';
import { z } from 'zod';
import { Refusal } from '../refusal';
import { remoteConfigSchema } from '../releases/manifest';
import type { Texts } from '../releases/message-faults';
import { readJson, validated } from './read-json';

export const CONFIG_FILE = 'remote.config.json';
const EXAMPLE = '{ "routes": [{ "path": "/seeds", "page": "./Page" }] }';

const texts = z.record(z.string(), z.string());
const textsOrFile = z.union([z.string(), texts], {
  error: 'must be a flat object of texts, or the path of a JSON file that holds one',
});
const fileSchema = z.looseObject({
  messages: z.strictObject({ fr: textsOrFile, en: textsOrFile }).default({ fr: {}, en: {} }),
});

export interface StockConfig {
  declaration: Declaration;
  messages: Record<Language, Texts>;
}

/** Looks in the folder above too, since a build tool empties its output. */
export async function readStockConfig(folder: string, exposed: string[]): Promise<StockConfig> {
  const file = [folder, dirname(resolve(folder))].map((place) => join(place, CONFIG_FILE)).find(existsSync);
  const choice = `it exposes ${exposed.join(', ')}`;
  if (!file) {
    throw new Refusal(
      `${folder} is a stock Module Federation build: write its routes, slots and menu in ${CONFIG_FILE}, in that folder or the one above, such as ${EXAMPLE} (${choice}).`,
    );
  }
  const { messages, ...fields } = await readJson(file, fileSchema);
  const declaration = validated(file, remoteConfigSchema, { routes: [], ...fields });

  const named = [...declaration.routes.map(({ page }) => page), ...Object.values(declaration.slots)];
  if (named.length === 0) throw new Refusal(`${file} names no route and no slot: write ${EXAMPLE}.`);
  const unknown = named.find((module) => !exposed.includes(module));
  if (unknown) throw new Refusal(`${file} names ${unknown}, which the build does not expose: ${choice}.`);
  if (declaration.routes.some(({ prerender }) => prerender))
    throw new Refusal(`${file} asks for "prerender", which needs the sources: take it off a stock build.`);

  const read = async (given: string | Texts): Promise<Texts> =>
    typeof given === 'string' ? readJson(resolve(dirname(file), given), texts) : given;
  return { declaration, messages: { fr: await read(messages.fr), en: await read(messages.en) } };
}
