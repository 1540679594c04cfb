import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SHELL } from '@bouture/shared/registry';
import type { Declaration } from '@bouture/shared/remote';
import { Refusal } from '../refusal';
import { appNameSchema, describeIssues, remoteConfigSchema } from '../releases/manifest';
import { inPackage } from './packages';

const REMOTE_CONFIG_FILE = 'remote.config.ts';

export interface PackageJson {
  version: string;
  workspaces?: string[];
  browserslist?: string[];
  dependencies?: Record<string, string>;
}

export interface App {
  name: string;
  folder: string;
  /** The checkout that holds it. */
  root: string;
  /** A host provides the shared modules and a page; a remote consumes them. */
  isHost: boolean;
}

export function readPackageJson(folder: string): PackageJson | undefined {
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file))) as PackageJson;
  } catch (error) {
    throw new Refusal(`${file} cannot be read (${(error as Error).message}).`);
  }
}

/** The checkout around a folder. */
export function findRoot(folder: string = process.cwd()): string {
  if (readPackageJson(folder)?.workspaces && existsSync(join(folder, 'shared/src'))) return folder;
  if (dirname(folder) !== folder) return findRoot(dirname(folder));
  throw new Refusal(
    'Building needs the sources: run this inside a checkout, or pass a finished build with --from.',
  );
}

export function listApps(root: string): App[] {
  const remotes = readdirSync(root).filter(
    (name) => appNameSchema.safeParse(name).success && existsSync(join(root, name, REMOTE_CONFIG_FILE)),
  );
  return [SHELL, ...remotes].map((name) => ({
    name,
    root,
    folder: join(root, name),
    isHost: name === SHELL,
  }));
}

export const FRAME = 'frame';

/** The standalone frame: a host that is built like an app, and is never released by itself. */
export function frameOf(root: string): App {
  return { name: FRAME, root, folder: inPackage(root, 'platform', 'frame'), isHost: true };
}

export function outputOf({ name, root, folder }: App): string {
  return name === FRAME ? join(root, '.cache/frame') : join(folder, 'dist');
}

export function findApp(name: string, root: string = findRoot()): App {
  const apps = listApps(root);
  const app = apps.find((other) => other.name === name);
  if (app) return app;
  throw new Refusal(`There is no app "${name}": choose among ${apps.map((other) => other.name).join(', ')}.`);
}

export async function readRemoteConfig(app: App): Promise<Declaration> {
  if (app.isHost) return { routes: [], slots: {}, menu: [] };
  const file = pathToFileURL(join(app.folder, REMOTE_CONFIG_FILE)).href;
  const module = (await import(file).catch((error: unknown) => {
    throw new Refusal(
      `${app.name}/${REMOTE_CONFIG_FILE} cannot be loaded (${String(error).replace(/\s+/g, ' ')}).`,
    );
  })) as { default: unknown };
  const parsed = remoteConfigSchema.safeParse(module.default);
  if (parsed.success) return parsed.data;
  throw new Refusal(`${app.name}/${REMOTE_CONFIG_FILE} is not valid (${describeIssues(parsed.error)}).`);
}
