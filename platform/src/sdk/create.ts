import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { appendFile, mkdir } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { closest, isCheckout, listApps } from '../build/project';
import { Refusal } from '../refusal';
import { ownSdk } from './find-sdk';
import { namingOf } from './naming';
import { projectFiles, workspaceFiles } from './new-remote';
import { typedPath } from './typed-path';

/** A repository that a forge has just made holds these. What they say stays, above what a remote adds. */
const ADDED_TO = ['README.md', '.gitignore'];
const HARMLESS = /^(\..*|README\.md|LICEN[CS]E.*)$/i;

function checkRoom(folder: string, names: string[]): void {
  const nearest = closest(folder, existsSync) ?? folder;
  if (!statSync(nearest).isDirectory())
    throw new Refusal(`${nearest} is a file: name a new folder, or an empty one.`);
  if (nearest !== folder) return;
  const inTheWay =
    readdirSync(folder).find((name) => !HARMLESS.test(name)) ??
    names.find((name) => !ADDED_TO.includes(name) && existsSync(join(folder, name)));
  if (inTheWay) throw new Refusal(`${folder} holds ${inTheWay} already: name a new folder, or an empty one.`);
}

async function write(folder: string, files: Map<string, string | Buffer>): Promise<void> {
  for (const [name, content] of files) {
    const file = join(folder, name);
    await mkdir(dirname(file), { recursive: true });
    await appendFile(file, existsSync(file) ? `\n${String(content)}` : content);
  }
}

/** The checkout of which the folder becomes a workspace, if it lies in one. */
function checkoutAround(folder: string): string | undefined {
  const nearest = closest(folder, existsSync) ?? folder;
  const real = join(realpathSync(nearest), relative(nearest, folder));
  const checkout = closest(real, isCheckout);
  if (!checkout || checkout === dirname(real)) return checkout;
  throw new Refusal(
    `A checkout's remotes lie side by side at its root: name a new folder right under ${checkout}, or one outside it.`,
  );
}

function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export async function create(typed: string): Promise<void> {
  if (!typed.trim()) throw new Refusal('Name the folder of the new remote, such as ../seeds.');
  const asked = typedPath(typed);
  const checkout = checkoutAround(asked);
  const sdk = await ownSdk();
  if (!sdk)
    throw new Refusal(
      "A remote's project creates no other: run this from a checkout, or where the site's package is installed.",
    );

  const siblings = checkout ? listApps(checkout).map(({ name }) => name) : [];
  const naming = namingOf(basename(asked), { ...sdk.taken, apps: [...sdk.taken.apps, ...siblings] });
  // A checkout finds its remotes by their folders' names.
  const folder = checkout ? join(checkout, naming.app) : asked;
  const files = checkout ? workspaceFiles(sdk, naming, checkout) : projectFiles(sdk, naming);
  try {
    checkRoom(folder, [...files.keys()]);
    await write(folder, files);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Refusal(`${folder} cannot be written (${(error as Error).message}): name another folder.`);
  }

  const kind = checkout ? 'a workspace of the checkout' : 'a project of its own';
  const cd = `cd ${quoted(relative('.', folder) || '.')}`;
  // In a workspace's folder, npm would install that workspace alone.
  const steps = checkout ? ['npm install', cd] : [cd, 'npm install'];
  console.log(`${naming.app} is in ${folder}, as ${kind}, with a page at ${naming.path}. Next:\n`);
  for (const step of [...steps, 'npm start']) console.log(`  ${step}`);
  console.log('\nIts README.md says how to test and deploy it.');
}
