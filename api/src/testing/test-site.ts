import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Announce, Conversation, Login, User } from '@bouture/shared/contract';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { getTableName, sql } from 'drizzle-orm';
import PostalMime, { type Email } from 'postal-mime';
import { updateAccount } from '../accounts/queries';
import { createPost, type Post } from '../announces/posting';
import { buildApp } from '../app';
import type { OpenDatabase } from '../database/database';
import { openPglite } from '../database/embedded';
import { openPostgres } from '../database/postgres';
import * as schema from '../database/schema';
import { newPictureKey } from '../pictures/paths';
import { createServices, type Services } from '../services';
import { readSettings } from '../settings';
import { blankDatabase } from './blank-database';
import { Client, form } from './client';
import { photo } from './pictures';
import { scratchBucket, TEST_S3_ENDPOINT } from './scratch-bucket';
import { scratchDatabase, TEST_DATABASE_URL } from './scratch-database';

export const PASSWORD = 'Ab1!cd';

export const PLANT: Post = {
  title: 'Pilea',
  description: 'Une bouture bien racinée.',
  category: 'Indoor Plants',
  city: 'Nice',
  country: 'France',
  postal_code: '06000',
};

export type Person = Client & Pick<User, 'id' | 'email'>;

async function openTestDatabase(): Promise<OpenDatabase> {
  if (!TEST_DATABASE_URL) return openPglite({ loadDataDir: await blankDatabase() });
  const { url, drop } = await scratchDatabase();
  const { db, close } = await openPostgres(url, () => undefined);
  return { db, close: () => close().then(drop) };
}

/**
 * A real server on a database and a store of its own: in memory and on disk, or under `npm run test:stack` on
 * PostgreSQL and S3. Nothing runs in the background, so mail leaves when a test asks for it.
 */
class TestSite {
  services!: Services;
  guest!: Client;
  reported: string[] = [];

  async register(name: string): Promise<Person> {
    const email = `${name.toLowerCase()}@example.org`;
    const { token, user } = (await this.guest.post<Login>('/users', { name, email, password: PASSWORD }))
      .body;
    return Object.assign(new Client(this.guest.url, token), { id: user.id, email });
  }

  async member(name: string, role: User['role'] = 'member'): Promise<Person> {
    const person = await this.register(name);
    await updateAccount(this.services.db, person.id, { emailVerifiedAt: new Date(), role });
    return person;
  }

  /** Posts through the API, with a picture. */
  async post(owner: Client, fields: Partial<Post> = {}): Promise<Announce> {
    return (await owner.post<Announce>('/announces', form({ ...PLANT, image: await photo(), ...fields })))
      .body;
  }

  /** Writes an accepted post straight to the database, without picture files. Returns its id. */
  async listed(owner: Person, fields: Partial<Post> = {}, createdAt?: Date): Promise<number> {
    const rest = {
      userId: owner.id,
      picture: newPictureKey('public'),
      status: 'accepted',
      createdAt,
    } as const;
    return (await createPost(this.services.db, { ...PLANT, ...fields }, rest)).id;
  }

  async connect(creator: Person, owner: Person, announceId?: number): Promise<Conversation> {
    const body = { receiver_id: owner.id, announce_id: announceId ?? (await this.listed(owner)) };
    return (await creator.post<Conversation>('/conversations', body)).body;
  }

  private async pictureFiles(): Promise<string[]> {
    const names = [];
    for await (const name of this.services.store.list()) names.push(name);
    return names.sort();
  }

  /** The names of the store's files, or the paths of the outbox's. */
  async files(kind: 'pictures' | 'mail'): Promise<string[]> {
    if (kind === 'pictures') return this.pictureFiles();
    await this.services.mailer.flush(console);
    const folder = join(this.services.settings.dataDir, 'mail');
    return (await readdir(folder).catch(() => [])).map((name) => join(folder, name)).sort();
  }

  async mailsTo(address: string): Promise<Email[]> {
    const mails = await Promise.all(
      (await this.files('mail')).map(async (file) => PostalMime.parse(await readFile(file))),
    );
    return mails.filter(({ to }) => to?.[0]?.address === address);
  }

  /** The token of the last link mailed to the address. */
  async mailedToken(address: string): Promise<string | undefined> {
    return /token=([\w-]+)/.exec((await this.mailsTo(address)).at(-1)?.text ?? '')?.[1];
  }
}

/** Starts one site for the test file, and empties it before each test. */
export function useTestSite(env: Record<string, string> = {}): TestSite {
  const site = new TestSite();
  let stop: () => Promise<void>;

  beforeAll(async () => {
    const bucket = TEST_S3_ENDPOINT ? await scratchBucket() : {};
    const settings = readSettings({
      ...bucket,
      ...env,
      DATA_DIR: await mkdtemp(join(tmpdir(), 'bouture-api-')),
    });
    const { db, close } = await openTestDatabase();
    const siteUrl = (): string => settings.publicUrl ?? site.guest.url;
    site.services = await createServices({ db, settings, siteUrl }, (line) => site.reported.push(line));
    const app = buildApp(site.services);
    site.guest = new Client(await app.listen({ host: '127.0.0.1', port: 0 }));
    stop = async () => {
      app.server.closeAllConnections();
      await app.close();
      await close();
      await rm(settings.dataDir, { recursive: true, force: true });
    };
  });

  beforeEach(async () => {
    const { db, store } = site.services;
    const tables = Object.values(schema).map((table) => getTableName(table));
    // Far quicker than `truncate`, which makes every file anew. One statement, so foreign keys hold at its end.
    const deletions = tables.map((name) => `no_${name} as (delete from ${name})`);
    await db.execute(sql.raw(`with ${deletions.join(', ')} select`));
    await Promise.all((await site.files('pictures')).map((name) => store.remove(name)));
    await rm(site.services.settings.dataDir, { recursive: true, force: true });
    site.reported = [];
  });

  afterAll(() => stop());
  return site;
}
