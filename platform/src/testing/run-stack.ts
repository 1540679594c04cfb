// `npm run test:stack [-- jest|e2e [arguments]]`: the tests that run on the production services.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../refusal';
import { CHECKOUT } from './processes';
import { startMailpit, startNginx, startPostgres, startSeaweedfs } from './services';

const STEPS = [
  { name: 'jest', command: ['run', 'jest', '--'], paths: ['api/src/', 'api/demo/', '\\.stack\\.test\\.ts$'] },
  {
    name: 'e2e',
    command: ['exec', '--', 'playwright', 'test', '--config', 'e2e'],
    paths: [
      'e2e/journey.spec.ts',
      'e2e/site/installed.spec.ts',
      'e2e/cluster/',
      'e2e/platform/deploy.spec.ts',
      'e2e/platform/downloads.spec.ts',
      'e2e/platform/ordinary.spec.ts',
      'e2e/site/private-pictures.spec.ts',
      'e2e/standalone/deployed.spec.ts',
      'e2e/standalone/previews.spec.ts',
      '--grep-invert=@not-on-stack',
    ],
  },
];

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());

/** Runs npm in a process group of its own, which ends with it: a test that dies leaves no server behind. */
async function passes(args: string[], env: Record<string, string>): Promise<boolean> {
  if (interruption.signal.aborted) return false;
  const child = spawn('npm', args, {
    cwd: CHECKOUT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
    detached: true,
  });
  await once(child, 'spawn');
  await Promise.race([once(child, 'exit'), once(interruption.signal, 'abort')]);
  try {
    process.kill(-Number(child.pid), 'SIGKILL');
  } catch {
    // Nothing was left.
  }
  return child.exitCode === 0;
}

async function runStack([only, ...args]: string[]): Promise<boolean> {
  const steps = STEPS.filter(({ name }) => only === undefined || name === only);
  if (steps.length === 0) throw new Refusal(`There is no step "${only ?? ''}": name jest, e2e or none.`);

  const scratch = await mkdtemp(join(tmpdir(), 'bouture-stack-'));
  const stops = [() => rm(scratch, { recursive: true, force: true, maxRetries: 5 })];
  try {
    await chmod(scratch, 0o711);
    // Each site starts an nginx of its own; this one only finds out early that none could.
    await (await startNginx(scratch, {})).stop();
    const starting = [startPostgres(), startSeaweedfs(), startMailpit()] as const;
    for (const start of await Promise.allSettled(starting)) {
      if (start.status === 'fulfilled') stops.unshift(start.value.stop);
    }
    const [postgres, seaweedfs, mailpit] = await Promise.all(starting);

    const env = {
      TMPDIR: scratch,
      TEST_DATABASE_URL: postgres.url,
      TEST_S3_ENDPOINT: seaweedfs.url,
      TEST_SMTP_URL: mailpit.smtpUrl,
      TEST_MAILPIT_URL: mailpit.url,
      E2E_SITE: 'stack',
    };
    for (const { command, paths } of steps) {
      if (!(await passes([...command, ...(args.length > 0 ? args : paths)], env))) return false;
    }
    return true;
  } finally {
    for (const stop of stops) await stop();
  }
}

try {
  process.exitCode = (await runStack(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
}
