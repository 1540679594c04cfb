import { join, resolve } from 'node:path';
import { startServer, type RunningServer } from '@bouture/api';
import { checkAddress } from '@bouture/api/address';
import { isLoopback, readSettings, type Settings } from '@bouture/api/settings';
import { MANIFEST_FILE, SHELL } from '@bouture/shared/registry';
import type { FastifyPluginAsync } from 'fastify';
import { build } from '../build/build';
import { currentRemote, findApp, frameOf, outputOf, ownRoot } from '../build/project';
import { findApi, startApiProxy } from '../dev/api-proxy';
import { buildsEdge, type Builds } from '../dev/builds-edge';
import { copyDemoData } from '../dev/demo-data';
import { scratchFolder } from '../dev/scratch-folder';
import { demoPersonas } from '../edge/personas-route';
import { prebuiltFolder } from '../prebuilt';
import { Refusal } from '../refusal';
import { writeFiles } from '../releases/write-files';
import { takeBuild } from './gather-builds';

async function finishedBuilds(app: string, from: string, scratch: string): Promise<Builds> {
  const { manifest, files } = await takeBuild(app, from);
  await writeFiles(scratch, [...files, [MANIFEST_FILE, JSON.stringify(manifest)]]);
  let frameFolder = prebuiltFolder(SHELL);
  if (!frameFolder) {
    const frame = frameOf(ownRoot());
    await build(frame, console.log);
    frameFolder = outputOf(frame);
  }
  return {
    folders: new Map([
      [SHELL, frameFolder],
      [app, scratch],
    ]),
  };
}

async function watchedBuilds(name: string, scratch: string): Promise<Builds> {
  const app = findApp(name);
  const { hotBuilds } = await import('../dev/hot-builds');
  return hotBuilds({ watched: [frameOf(app.root), app], scratch });
}

async function startDemoApi(settings: Settings, edge: FastifyPluginAsync): Promise<RunningServer> {
  const options = { demo: true, print: console.log };
  // The package has no place of its own for a template, and seeds each time.
  if (!prebuiltFolder(SHELL)) {
    await copyDemoData(ownRoot(), settings.dataDir, async (dataDir) => {
      await (await startServer({ ...options, settings: { ...settings, dataDir, port: 0 } })).close();
    });
  }
  return startServer({ ...options, settings, edge });
}

export async function standalone(
  named: string | undefined,
  options: { from?: string; defaultPort: string },
): Promise<void> {
  const app = named ?? currentRemote();
  if (app === SHELL) throw new Refusal('The shell is not a remote: run `npm run dev` to see it.');
  const scratch = scratchFolder();
  // No other setting gets through, so that a terminal set up for a real site cannot reach its data.
  const settings = readSettings({
    PORT: process.env.PORT?.trim() ? process.env.PORT : options.defaultPort,
    DATA_DIR: join(scratch, 'data'),
    RATE_LIMITS: 'off',
    SERVICES: process.env.SERVICES,
  });
  await checkAddress(settings);
  const api = await findApi(process.env.API_URL);
  const builds = await (options.from === undefined
    ? watchedBuilds(app, join(scratch, 'builds'))
    : finishedBuilds(app, resolve(options.from), join(scratch, 'builds')));

  // A demo database is only ever served on a loopback address.
  const personas = !api || isLoopback(new URL(api).hostname) ? demoPersonas() : undefined;
  const edge = buildsEdge(builds, { app, personas });
  const { url } = await (api ? startApiProxy(settings, api, edge) : startDemoApi(settings, edge));
  console.log(
    `\n${app} is running at ${url}\n${api ? `It uses the API at ${api}.` : 'Its demo data goes when it stops.'}`,
  );
}
