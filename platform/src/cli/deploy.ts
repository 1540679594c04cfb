import { readDataDir } from '@bouture/api/settings';
import { build } from '../build/build';
import { findApp } from '../build/project';
import type { Artifact } from '../releases/artifact';
import { deploy, type DeployOptions } from '../releases/deploy';
import { ReleaseStore } from '../releases/store';

async function buildAll(names: string[]): Promise<Artifact[]> {
  const artifacts: Artifact[] = [];
  for (const app of [...new Set(names)].map((name) => findApp(name)))
    artifacts.push(await build(app, console.log));
  return artifacts;
}

export async function buildCommand(names: string[]): Promise<void> {
  for (const { manifest } of await buildAll(names)) {
    console.log(`${manifest.app} ${manifest.version} is in ${manifest.app}/dist`);
  }
}

export async function deployCommand(names: string[], options: DeployOptions): Promise<void> {
  const store = new ReleaseStore(readDataDir(process.env));
  for (const line of await deploy(store, await buildAll(names), options)) console.log(line);
}
