// Builds the package's contents. For a git dependency npm runs `prepare` and never `prepack`, yet it also
// runs `prepare` on every install in the checkout, where nothing must be built.
import { spawnSync } from 'node:child_process';
import { copyFileSync, realpathSync, rmSync } from 'node:fs';

// A root `bin` named "bouture" costs every `npx bouture` in the checkout a second, in which npm reads all of
// node_modules. So the commands are the files of `directories.bin`, and this one exists only during a pack.
const COMMAND = 'platform/bin/bouture';

const { npm_lifecycle_event: event, npm_command: command, npm_config_local_prefix: project } = process.env;
const isPacking = command === 'pack' || command === 'publish';
const isDependency = realpathSync(project ?? '.') !== realpathSync('.');

if (event === 'postpack') {
  rmSync(COMMAND, { force: true });
} else if (isPacking || isDependency) {
  for (const args of [['scripts/install.js'], ['--import', 'tsx', 'platform/src/pack/main.ts']]) {
    // Standard output is kept for the answer of `npm pack`.
    const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
    if (status !== 0) process.exit(status ?? 1);
  }
  copyFileSync(`${COMMAND}.js`, COMMAND);
}
