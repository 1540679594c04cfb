import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';

export interface Job {
  output: () => string;
  ended: Promise<{ code: number | null; output: string }>;
  /** The first group of the pattern, once the job has printed it. */
  printed: (pattern: RegExp) => Promise<string>;
  stop: () => Promise<void>;
}

/** A stranger's terminal: it reaches npm's registry and cache, but neither the checkout's commands nor its settings. */
export const OUTSIDE_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) =>
      /^(HOME|TMPDIR|NODE_EXTRA_CA_CERTS|npm_config_\w+|\w+_proxy)$/i.test(name),
    ),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

const running = new Set<Job>();

export function begin([program = '', ...args]: string[], options: SpawnOptions): Job {
  // In a group of its own, so that stopping `npx` stops what it runs.
  const child = spawn(program, args, { env: OUTSIDE_ENV, ...options, detached: true, stdio: 'pipe' });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  const ended = once(child, 'close')
    .then(() => ({ code: child.exitCode, output }))
    .finally(() => running.delete(job));

  const job: Job = {
    output: () => output,
    ended,
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const look = (): void => {
          const found = pattern.exec(output);
          if (found) resolve(found[1] ?? '');
        };
        look();
        child.stdout.on('data', look);
        ended.then(() => reject(new Error(`${program} never printed ${pattern}:\n${output}`)), reject);
      }),
    async stop() {
      if (running.has(job)) process.kill(-Number(child.pid));
      await ended;
    },
  };
  running.add(job);
  return job;
}

/** The output of a job that must succeed. */
export async function succeeds(job: Job): Promise<string> {
  const { code, output } = await job.ended;
  if (code !== 0) throw new Error(`A command ended with ${code}:\n${output}`);
  return output;
}

export function run(cwd: string, ...command: string[]): Promise<string> {
  return succeeds(begin(command, { cwd }));
}

export async function stopAll(): Promise<void> {
  await Promise.all([...running].map((job) => job.stop()));
}
