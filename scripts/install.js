// Installs the dependencies unless they already match the lockfile.
// It runs before anything is installed, which is why it is JavaScript; tsc checks it all the same.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.installed', root);

/** @returns {string} */
function wanted() {
  const lockfile = readFileSync(new URL('package-lock.json', root));
  return createHash('sha256').update(lockfile).update(`${process.platform} ${process.arch}`).digest('hex');
}

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted()) {
  console.log('Installing dependencies…');
  // `npm ci` empties node_modules first, under the feet of whatever is running from it.
  const command = existsSync(new URL('node_modules', root)) ? 'install' : 'ci';
  const { status } = spawnSync(
    `npm ${command} --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund`,
    {
      cwd: root,
      shell: true,
      stdio: 'inherit',
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted());
}
