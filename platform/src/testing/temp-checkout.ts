import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CHECKOUT } from './processes';

const ALWAYS = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'scripts', 'shared', 'platform'];
const BUILD_CACHES = ['.cache/builds', '.cache/frame'];

export interface TempCheckout {
  /** Pass it as the `cwd` of a `bouture` command. */
  root: string;
  remove: () => Promise<void>;
}

interface Options {
  /** False leaves out the finished builds, which otherwise spare an unchanged app its rebuild. */
  built?: boolean;
  /** The entries of node_modules to copy, where the others are links. */
  copied?: string[];
}

/** A copy of some apps' sources that a test may edit and build. */
export async function tempCheckout(
  apps: string[],
  { built = true, copied = [] }: Options = {},
): Promise<TempCheckout> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'bouture-checkout-')));
  const link = async (path: string, target = join(CHECKOUT, path)): Promise<void> => {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await symlink(target, join(root, path));
  };

  const filter = (source: string): boolean =>
    built || !apps.some((app) => source === join(CHECKOUT, app, 'dist'));
  const caches = built ? BUILD_CACHES.filter((path) => existsSync(join(CHECKOUT, path))) : [];
  for (const path of [...ALWAYS, ...apps, ...caches])
    await cp(join(CHECKOUT, path), join(root, path), { recursive: true, filter });
  await link('api');
  // swc keeps its compiled plugin there, whatever the sources.
  await mkdir(join(CHECKOUT, '.cache/swc'), { recursive: true });
  await link('.cache/swc');

  for (const name of await readdir(join(CHECKOUT, 'node_modules'))) {
    const path = join('node_modules', name);
    if (copied.includes(name)) await cp(join(CHECKOUT, path), join(root, path), { recursive: true });
    else if (name !== '@bouture') await link(path);
  }
  for (const name of ['api', 'shared', 'platform', ...apps])
    await link(`node_modules/@bouture/${name}`, join(root, name));
  return { root, remove: () => rm(root, { recursive: true, force: true }) };
}
