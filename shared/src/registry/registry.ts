import type { Language } from '../contract';
import type { Declaration, RouteConfig } from '../remote';

export const SHELL = 'shell';
/** The version of a build that changes under an open tab. */
export const HOT_VERSION = 'dev';
/** Describes a build, in its folder. */
export const MANIFEST_FILE = 'release.json';
/** How long a browser waits for a file of a release, in the host and in each app's chunk loader. */
export const LOAD_TIMEOUT_MS = 8000;

export interface BuiltRoute extends RouteConfig {
  /** The release's own picture that the route's first paint shows with a high priority. */
  illustration?: string;
}

/** What a browser needs to run one build of an app. */
export interface Release extends Declaration {
  version: string;
  entry: string;
  routes: BuiltRoute[];
  /** The integrity hash of each script and style sheet. */
  scripts: Record<string, string>;
  /** The scripts that each exposed module needs beside the entry. */
  modules: Record<string, string[]>;
}

export interface RegistryEntry extends Release {
  previous?: string;
  /** The latest releases that were rolled back. An open tab leaves them. */
  withdrawn?: string[];
  candidate?: Release & { percent: number };
}

/** Readers ignore the fields that they do not know. */
export interface Registry {
  format: 1;
  apps: Record<string, RegistryEntry>;
}

/** The release of each app that one tab runs. */
export type Releases = Record<string, Release>;

/** The part of a manifest that goes to every browser. */
export function releaseOf(manifest: Omit<Release, 'scripts'> & { files: Record<string, string> }): Release {
  const { version, entry, files, modules, routes, slots, slotOrder, menu } = manifest;
  const scripts = Object.fromEntries(Object.entries(files).filter(([name]) => /\.(js|css)$/.test(name)));
  return { version, entry, scripts, modules, routes, slots, slotOrder, menu };
}

export function releaseUrl(app: string, version: string, file: string): string {
  return `/releases/${app}/${version}/${file}`;
}

/** The global under which a remote's entry leaves its container. */
export function containerName(app: string): string {
  return `bouture_${app.replaceAll('-', '_')}`;
}

export function messagesModule(language: Language): string {
  return `./src/messages/${language}.json`;
}
