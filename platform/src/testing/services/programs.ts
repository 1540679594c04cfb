import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Refusal } from '../../refusal';
import { CHECKOUT } from '../processes';

const CONDA_PREFIX = '.cache/services';

function find(name: string, folders: string[], install: string): string {
  const found = [...(process.env.PATH ?? '').split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (found) return found;
  throw new Refusal(`These tests need ${name}: put it on the PATH, or ${install}.`);
}

/** The path of a program: on the PATH, or else in one of `folders`. */
export function findProgram(name: string, debianPackages: string, folders: string[] = []): string {
  return find(name, folders, `on Debian run \`sudo apt-get install ${debianPackages}\``);
}

/** The same for a program that Debian lacks, and conda-forge has. */
export function findCondaProgram(name: string): string {
  return find(
    name,
    [join(CHECKOUT, CONDA_PREFIX, 'bin')],
    `run \`micromamba create -y -p ./${CONDA_PREFIX} -c conda-forge seaweedfs=4.09 mailpit\``,
  );
}
