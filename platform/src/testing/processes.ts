import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownRoot } from '../build/project';
import { copyDemoData } from '../dev/demo-data';
import { commandFor } from './command';

/** For a remote that has a repository of its own, its project. */
export const CHECKOUT = ownRoot();

/** Spares each demo that a test seeds the conversion of its pictures, after the first. */
export const KEPT_DRAWINGS = { BOUTURE_TEST_DRAWINGS: join(CHECKOUT, '.cache/drawings') };

export interface TestServer {
  url: string;
  dataDir: string;
}

export interface RunningServer extends TestServer {
  output: () => string;
  /** Sends the signal, and waits for the process to end. */
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

type Env = Record<string, string>;

export function spawnBouture(
  args: string[],
  env: Env,
  cwd = CHECKOUT,
): { child: ChildProcess; output: () => string } {
  // No setting leaks in from the terminal, so a test never touches a real database.
  const inherited = Object.entries(process.env).filter(([name]) => /^(PATH|HOME|TMPDIR|TEMP|TZ)$/.test(name));
  const child = spawn(process.execPath, [commandFor(CHECKOUT, args), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...KEPT_DRAWINGS, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  return { child, output: () => output };
}

/** Runs a `bouture` command to its end. */
export async function runBouture(
  args: string[],
  env: Env,
  cwd?: string,
): Promise<{ code: number | null; output: string }> {
  const { child, output } = spawnBouture(args, env, cwd);
  const [code] = (await once(child, 'close')) as [number | null];
  return { code, output: output() };
}

/** Runs a command that serves, `start --demo` by default, on a free port unless `env` names one. */
export async function startTestServer(
  dataDir: string,
  { args = ['start', '--demo'], env = {}, cwd }: { args?: string[]; env?: Env; cwd?: string } = {},
): Promise<RunningServer> {
  const { child, output } = spawnBouture(
    args,
    { PORT: '0', RATE_LIMITS: 'off', DATA_DIR: dataDir, ...env },
    cwd,
  );
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', () => {
      const found = /is running at (\S+)\n/.exec(output())?.[1];
      if (found) resolve(found);
    });
    void closed.then(() => reject(new Error(`The server did not start:\n${output()}`)));
  });
  const stop = async (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await closed;
  };
  return { url, dataDir, output, stop };
}

/** A data folder that already holds the demo content. */
export async function throwawayData(): Promise<{ dataDir: string; remove: () => Promise<void> }> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bouture-'));
  await copyDemoData(CHECKOUT, dataDir, async (folder) => {
    await (await startTestServer(folder, { args: ['start', '--demo', '--api-only'] })).stop();
  });
  return { dataDir, remove: () => rm(dataDir, { recursive: true, force: true }) };
}
