import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Configuration } from 'webpack';
import { Refusal } from '../refusal';
import type { App } from './project';

const FILES = ['ts', 'mts', 'js', 'mjs', 'cjs'].map((extension) => `webpack.config.${extension}`);
const FORM = 'export default (config) => ({ ...config, /* your changes */ })';

/** The settings by which the site finds a release's files, and keeps them apart from another's. */
const FIXED_OUTPUT = ['path', 'publicPath', 'uniqueName'] as const;

/** A module that was compiled to CommonJS holds its default export one level down. */
function defaultOf(module: unknown): unknown {
  return module && typeof module === 'object' && 'default' in module ? defaultOf(module.default) : module;
}

/** Passes the preset through the app's own `webpack.config.ts`, if it has one. */
export async function extended(app: App, preset: Configuration): Promise<Configuration> {
  const file = FILES.find((name) => existsSync(join(app.folder, name)));
  if (!file) return preset;
  const refusal = (fault: string): Refusal => new Refusal(`${app.name}/${file} ${fault}.`);
  const fail = (error: unknown): never => {
    throw refusal(`failed (${String(error).replace(/\s+/g, ' ')})`);
  };
  // The function may change the preset in place.
  const [output, plugins] = [{ ...preset.output }, [...(preset.plugins ?? [])]];

  const extend = defaultOf(await import(pathToFileURL(join(app.folder, file)).href).catch(fail));
  if (typeof extend !== 'function') throw refusal(`must export a function: ${FORM}`);
  const result = await Promise.resolve(preset)
    .then(extend as (config: Configuration) => Configuration | undefined)
    .catch(fail);

  if (!result?.output) throw refusal(`must return the configuration that it is given: ${FORM}`);
  if (plugins.some((plugin) => !result.plugins?.includes(plugin)))
    throw refusal('drops plugins that make the build a release: write plugins: [...config.plugins, yours]');
  const changed = FIXED_OUTPUT.find((key) => result.output?.[key] !== output[key]);
  if (changed) throw refusal(`changes output.${changed}, on which the site relies: leave it as it is given`);
  return result;
}
