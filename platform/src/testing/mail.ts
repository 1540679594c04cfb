import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import PostalMime, { type Email } from 'postal-mime';
import type { TestServer } from './processes';

const PATIENCE_MS = 15_000;

async function findMail(folder: string, to: string): Promise<Email | undefined> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  const files = await Promise.all(
    names.map(async (name) => ({ path: join(folder, name), time: (await stat(join(folder, name))).mtimeMs })),
  );
  for (const { path } of files.sort((a, b) => b.time - a.time)) {
    const mail = await PostalMime.parse(await readFile(path, 'utf8'));
    if (mail.to?.some(({ address }) => address?.toLowerCase() === to.toLowerCase())) return mail;
  }
  return undefined;
}

/** The newest mail to an address, once there is one. */
export async function latestMail({ dataDir }: TestServer, to: string): Promise<Email> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const mail = await findMail(join(dataDir, 'mail'), to);
    if (mail) return mail;
    await setTimeout(50);
  }
  throw new Error(`No mail came for ${to}`);
}

export async function mailedLink(server: TestServer, to: string): Promise<URL> {
  const link = /https?:\/\/\S+/.exec((await latestMail(server, to)).text ?? '')?.[0];
  if (!link) throw new Error(`The last mail to ${to} holds no link`);
  return new URL(link);
}
