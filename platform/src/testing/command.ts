import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../build/fingerprint';
import { inPackage } from '../build/packages';
import { isProject } from '../build/project';

const SOURCES = ['api', 'platform/src', 'shared/src'];

/** The commands that build load TypeScript as they run: a remote's configuration, or a webpack loader. */
function mayBuild([command = '', ...rest]: string[]): boolean {
  if (['deploy', 'check'].includes(command)) return !rest.includes('--from');
  return ['build', 'create', 'dev', 'standalone', 'update-sdk'].includes(command);
}

function precompile(root: string): string {
  const cache = join(root, '.cache/command');
  const sources = SOURCES.map((path) => join(root, path));
  const folder = join(cache, fingerprint(root, sources));
  if (!existsSync(folder)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(join(cache, 'draft-'));
    const script = join(root, 'platform/src/testing/precompile.ts');
    execFileSync(process.execPath, ['--import', 'tsx', script, draft], { cwd: root });
    try {
      renameSync(draft, folder);
    } catch {
      // Another worker was first.
      rmSync(draft, { recursive: true });
    }
  }
  return join(folder, 'main.js');
}

let precompiled: string | undefined;

/** The script to run for these arguments. Compiling on the fly takes seconds, and the tests run hundreds of commands. */
export function commandFor(root: string, args: string[]): string {
  // A project's tests start one server, and its dependencies may lie where a bundle would not find them.
  if (mayBuild(args) || isProject(root)) return inPackage(root, 'platform', 'bin/bouture.js');
  return (precompiled ??= precompile(root));
}
