import { dirname, join } from 'node:path';
import { readPackageJson } from '../build/project';
import { Refusal } from '../refusal';

export interface ThirdPartyImport {
  /** The importing file, relative to the checkout. */
  importer: string;
  name: string;
}

interface RootPackage {
  dependencies?: Record<string, string>;
  overrides?: Record<string, string>;
}

function workspaceOf(root: string, file: string): string {
  const folder = dirname(file);
  return folder === '.' || readPackageJson(join(root, folder)) ? folder : workspaceOf(root, folder);
}

/** Refuses unless the root's `dependencies` are exactly what the bundle imports, at the workspaces' ranges. */
export function checkDependencies(root: string, imports: ThirdPartyImport[]): void {
  const { dependencies: listed = {}, overrides = {} } = readPackageJson(root) as RootPackage;
  const faults = new Set<string>();
  for (const { importer, name } of imports) {
    const workspace = workspaceOf(root, importer);
    const range = readPackageJson(join(root, workspace))?.dependencies?.[name];
    if (!range) faults.add(`${importer} imports ${name}, which is not among ${workspace}'s dependencies`);
    else if (!listed[name]) faults.add(`"${name}": "${range}" is missing`);
    else if (listed[name] !== range) faults.add(`${name} is ${listed[name]}, but ${range} in ${workspace}`);
  }
  // npm ignores the overrides of a package that it installs, but reuses a version that the package lists.
  for (const [name, version] of Object.entries(overrides)) {
    if (listed[name] !== version) faults.add(`"${name}": "${version}" is missing, though it is an override`);
  }
  for (const name of Object.keys(listed).filter((other) => !(other in overrides))) {
    if (!imports.some((used) => used.name === name)) faults.add(`${name} is listed, but never imported`);
  }
  if (faults.size === 0) return;
  throw new Refusal(['Mend the dependencies of the root package.json:', ...faults].join('\n  '));
}
