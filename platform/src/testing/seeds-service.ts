import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CHECKOUT } from './processes';

/** Runs the example of a team's own server, which asks `siteUrl` who is calling. */
export async function startSeedsService(
  siteUrl: string,
): Promise<{ url: string; stop: () => Promise<void> }> {
  const child = spawn(process.execPath, ['--import', 'tsx', 'api/examples/seeds-service.ts'], {
    cwd: CHECKOUT,
    env: { SITE_URL: siteUrl, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const [line] = (await Promise.race([once(child.stdout, 'data'), closed])) as unknown[];
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error('The example service did not start');
  const stop = async (): Promise<void> => {
    child.kill();
    await closed;
  };
  return { url, stop };
}
