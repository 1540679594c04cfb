// The output of `@module-federation/enhanced`, as webpack or Rspack leaves it.
import { readdir, readFile } from 'node:fs/promises';
import { join, posix, relative } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../refusal';
import { FEDERATION_MANIFEST_FILE } from '../releases/federation-manifest';
import { CONFIG_FILE } from './config';
import { readJson } from './read-json';

const STATS_FILE = 'mf-stats.json';

/** Source maps, types, pages, compressed copies and hidden files are of no use to a visitor. */
const UNPUBLISHED = /\.(map|html|br|gz|d\.ts)$|(^|\/)(\.|@mf-types|node_modules\/)/;

const lists = z.object({ sync: z.array(z.string()), async: z.array(z.string()) });
const assets = z.object({ js: lists, css: lists });

const stockManifestSchema = z.object({
  metaData: z.object({
    globalName: z.string(),
    remoteEntry: z.object({ name: z.string(), path: z.string().default(''), type: z.string() }),
    publicPath: z.string().optional(),
    getPublicPath: z.string().optional(),
  }),
  shared: z.array(
    z.object({
      name: z.string(),
      version: z.string().optional(),
      requiredVersion: z.union([z.string(), z.literal(false)]).optional(),
      shareScope: z.union([z.string(), z.array(z.string())]).default('default'),
      assets,
    }),
  ),
  remotes: z.array(z.object({ alias: z.string() })),
  exposes: z.array(z.object({ path: z.string(), assets })),
});

const statsSchema = z.object({
  shared: z.array(z.object({ name: z.string(), usedIn: z.array(z.string()) })),
});

export interface StockBuild extends z.infer<typeof stockManifestSchema> {
  folder: string;
  /** The path of the container's script. */
  entry: string;
  /** By their paths in the folder. */
  files: Map<string, Buffer>;
  /** The exposed modules that import each shared one, if the build has its statistics. */
  users: Map<string, string[]>;
}

export function scriptsOf(files: StockBuild['files']): string[] {
  return [...files].filter(([path]) => path.endsWith('.js')).map(([, code]) => String(code));
}

async function readFiles(folder: string): Promise<Map<string, Buffer>> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = found
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .filter((path) => !UNPUBLISHED.test(path))
    .filter((path) => ![FEDERATION_MANIFEST_FILE, STATS_FILE, CONFIG_FILE].includes(path));
  const files = new Map<string, Buffer>();
  for (const path of paths.sort()) files.set(path, await readFile(join(folder, path)));
  return files;
}

export async function readStockBuild(folder: string): Promise<StockBuild> {
  const manifest = await readJson(join(folder, FEDERATION_MANIFEST_FILE), stockManifestSchema);
  if (manifest.exposes.length === 0)
    throw new Refusal(`${folder} exposes no module: list its pages under "exposes", and build it again.`);
  const { path, name } = manifest.metaData.remoteEntry;
  const entry = posix.join(path, name);
  const files = await readFiles(folder);

  const listed = [...manifest.exposes, ...manifest.shared]
    .flatMap(({ assets: { js, css } }) => [js, css])
    .flatMap(({ sync, async }) => [...sync, ...async]);
  const missing = [entry, ...listed].find((file) => !files.has(file));
  if (missing !== undefined)
    throw new Refusal(`${missing} is in ${FEDERATION_MANIFEST_FILE}, but not in ${folder}: build it again.`);

  const stats = await readJson(join(folder, STATS_FILE), statsSchema).catch(() => undefined);
  const users = new Map(stats?.shared.map((module) => [module.name, module.usedIn]));
  return { ...manifest, folder, entry, files, users };
}
