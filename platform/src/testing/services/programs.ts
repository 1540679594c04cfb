import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Refusal } from '../../refusal';

/** The path of a program: on the PATH, or else in one of `folders`. */
export function findProgram(name: string, debianPackages: string, folders: string[] = []): string {
  const found = [...(process.env.PATH ?? '').split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (found) return found;
  throw new Refusal(
    `These tests need ${name}: put it on the PATH, or on Debian run \`sudo apt-get install ${debianPackages}\`.`,
  );
}
