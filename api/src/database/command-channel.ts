// Only one process may open the embedded database, so a command asks the server that holds it. The server listens
// on a loopback port of its own, and obeys whoever can read the secret that it leaves in the data folder.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import Fastify from 'fastify';
import { StartupError } from '../system/startup-error';
import { channelFile } from './embedded';

/** Returns the sentence for the operator. */
export type Command = (input: unknown) => Promise<string>;

interface Channel {
  url: string;
  secret: string;
}

const PATIENCE_MILLISECONDS = 30_000;

/** Call it while holding the database. Returns what stops it. */
export async function takeCommands(
  dataDir: string,
  commands: Record<string, Command>,
): Promise<() => Promise<void>> {
  const secret = randomBytes(32).toString('hex');
  const expected = Buffer.from(`Bearer ${secret}`);
  const app = Fastify({ forceCloseConnections: true });
  app.addHook('onRequest', async ({ headers }, reply) => {
    const given = Buffer.from(headers.authorization ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      await reply.code(401).send({ message: 'The server refused this command: restart it, then try again.' });
    }
  });
  for (const [name, run] of Object.entries(commands)) {
    app.post(`/${name}`, async ({ body }) => ({ message: await run(body) }));
  }

  const channel: Channel = { url: await app.listen({ host: '127.0.0.1', port: 0 }), secret };
  async function stop(): Promise<void> {
    await rm(channelFile(dataDir), { force: true }).finally(() => app.close());
  }
  try {
    await writeFile(channelFile(dataDir), JSON.stringify(channel), { mode: 0o600, flag: 'wx' });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

async function readChannel(dataDir: string): Promise<Channel> {
  try {
    return JSON.parse(await readFile(channelFile(dataDir), 'utf8')) as Channel;
  } catch (cause) {
    throw new StartupError(
      (cause as NodeJS.ErrnoException).code === 'EACCES'
        ? `Cannot read ${channelFile(dataDir)}: run this command as the server's user.`
        : `The embedded database in ${dataDir} is held by another command, or by a server that takes none yet: try again in a moment, or stop the server first.`,
      { cause },
    );
  }
}

/** Has the server that holds the database run a command. Returns its sentence, or throws its refusal. */
export async function askServer(dataDir: string, name: string, input: object): Promise<string> {
  const { url, secret } = await readChannel(dataDir);
  let response: Response;
  let message: string;
  try {
    response = await fetch(`${url}/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
      body: JSON.stringify(input),
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    ({ message } = (await response.json()) as { message: string });
  } catch (cause) {
    throw new StartupError(
      `The server that uses ${dataDir} did not answer: run this command again, on its machine or in its container.`,
      { cause },
    );
  }
  if (!response.ok) throw new StartupError(message);
  return message;
}
