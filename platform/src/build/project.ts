import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SHELL } from '@bouture/shared/registry';
import type { Declaration } from '@bouture/shared/remote';
import { Refusal } from '../refusal';
import { appNameSchema, describeIssues, remoteConfigSchema } from '../releases/manifest';
import { inPackage } from './packages';

const REMOTE_CONFIG_FILE = 'remote.config.ts';

export interface PackageJson {
  name?: string;
  version: string;
  workspaces?: string[];
  browserslist?: string[];
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  overrides?: Record<string, string>;
}

export interface App {
  name: string;
  folder: string;
  /** The checkout that holds it; for a project, which is a remote with a repository of its own, its folder. */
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

export function isCheckout(folder: string): boolean {
  return existsSync(join(folder, 'shared/src')) && Boolean(readPackageJson(folder)?.workspaces);
}

function isRemote(folder: string): boolean {
  return existsSync(join(folder, REMOTE_CONFIG_FILE));
}

export function isProject(folder: string): boolean {
  return isRemote(folder) && !isCheckout(dirname(folder));
}

/** The nearest of a folder and those above it that passes the test. */
export function closest(folder: string, test: (folder: string) => boolean): string | undefined {
  if (test(folder)) return folder;
  return dirname(folder) === folder ? undefined : closest(dirname(folder), test);
}

/** The checkout or the project around a folder. */
export function findRoot(folder: string = process.cwd()): string {
  const root = closest(folder, (other) => isCheckout(other) || isProject(other));
  if (root) return root;
  throw new Refusal(
    "Building needs the sources: run this inside a checkout or a remote's project, or pass a finished build with --from.",
  );
}

/** The checkout that this code runs from, wherever it was called; or else the project that installed it. */
export function ownRoot(): string {
  const here = fileURLToPath(new URL('.', import.meta.url));
  // A repository of several packages installs the SDK above the project.
  return findRoot(here.split(sep).includes('node_modules') && !closest(here, isProject) ? undefined : here);
}

/** A project is named by its package.json, since each clone of it may have another folder. */
function remoteName(folder: string): string {
  if (!isProject(folder)) return basename(folder);
  const name = readPackageJson(folder)?.name?.replace(/^@.*\//, '') ?? '';
  if (name !== SHELL && appNameSchema.safeParse(name).success) return name;
  throw new Refusal(
    `The "name" in ${join(folder, 'package.json')} names the remote: make it "mf-" and then lower-case letters, digits and dashes.`,
  );
}

/** The remote whose folder a command runs in, for a command that names none. */
export function currentRemote(): string {
  const folder = closest(process.cwd(), isRemote);
  if (folder) return remoteName(folder);
  throw new Refusal("Name an app, such as mf-chat, or run this in a remote's folder.");
}

export function listApps(root: string): App[] {
  if (isProject(root)) return [{ name: remoteName(root), root, folder: root, isHost: false }];
  const remotes = readdirSync(root).filter(
    (name) => appNameSchema.safeParse(name).success && isRemote(join(root, name)),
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
