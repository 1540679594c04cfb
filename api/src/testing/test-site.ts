import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Announce, Conversation, Login, User } from '@bouture/shared/contract';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { sql } from 'drizzle-orm';
import PostalMime, { type Email } from 'postal-mime';
import { buildApp } from '../app';
import { rowsOf, type OpenDatabase } from '../database/database';
import { openPostgres } from '../database/postgres';
import { transact } from '../database/transaction';
import { FEATURES } from '../features';
import { updateAccount } from '../features/accounts/queries';
import type { Post } from '../features/announces/fields';
import { createPost } from '../features/announces/posting';
import { createServices, type Services, type Write } from '../services';
import { newPictureKey } from '../services/pictures/paths';
import { readSettings } from '../system/settings';
import { Client, form, type Answer } from './client';
import { flushMail } from './flush-mail';
import { openMemoryDatabase } from './memory-database';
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

async function openTestDatabase(): Promise<OpenDatabase & { url?: string }> {
  if (!TEST_DATABASE_URL) return openMemoryDatabase();
  const { url, drop } = await scratchDatabase();
  const { db, close } = await openPostgres(url, () => undefined);
  return { db, url, close: () => close().then(drop) };
}

/**
 * A real server on a database and a store of its own: in memory and on disk, or under `npm run test:stack` on
 * PostgreSQL and S3. Nothing runs in the background, so mail leaves when a test asks for it.
 */
class TestSite {
  services!: Services;
  guest!: Client;
  printed: string[] = [];

  /** The rows of a statement written by hand. */
  query<Row>(text: string): Promise<Row[]> {
    return rowsOf(this.services.db, sql.raw(text));
  }

  async tableNames(): Promise<string[]> {
    const tables = await this.query<{ name: string }>(
      'select tablename as name from pg_tables where schemaname = current_schema() order by 1',
    );
    return tables.map(({ name }) => name);
  }

  /** For a write that publishes, or drops a picture. */
  write<Result>(work: (tx: Write) => Promise<Result>): Promise<Result> {
    return transact(this.services, work);
  }

  async register(name: string): Promise<Person> {
    const email = `${name.toLowerCase()}@example.org`;
    const { token, user } = (await this.guest.post<Login>('/users', { name, email, password: PASSWORD }))
      .body;
    return Object.assign(new Client(this.guest.url, token), { id: user.id, email });
  }

  logIn(email: string, password = PASSWORD, headers?: Record<string, string>): Promise<Answer<Login>> {
    return this.guest.post('/users/login', { email, password }, headers);
  }

  leave(person: Client, password = PASSWORD): Promise<Answer> {
    return person.send('DELETE', '/user', { password });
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
    await flushMail(this.services.mailer, console);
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
    const { db, url, close } = await openTestDatabase();
    const settings = readSettings({
      DATABASE_URL: url,
      ...bucket,
      ...env,
      DATA_DIR: await mkdtemp(join(tmpdir(), 'bouture-api-')),
    });
    const siteUrl = (): string => settings.publicUrl ?? site.guest.url;
    site.services = await createServices({ db, settings, siteUrl, features: FEATURES }, (line) =>
      site.printed.push(line),
    );
    const app = buildApp(site.services);
    site.guest = new Client(await app.listen({ host: '127.0.0.1', port: 0 }));
    stop = async () => {
      app.server.closeAllConnections();
      await app.close();
      await site.services.notifier.settle();
      await close();
      await rm(settings.dataDir, { recursive: true, force: true });
    };
  });

  beforeEach(async () => {
    const { db, store } = site.services;
    const tables = await site.tableNames();
    // Far quicker than `truncate`, which makes every file anew. One statement, so foreign keys hold at its end.
    const deletions = tables.map((name) => `no_${name} as (delete from ${name})`);
    await db.execute(sql.raw(`with ${deletions.join(', ')} select`));
    await Promise.all((await site.files('pictures')).map((name) => store.remove(name)));
    await rm(site.services.settings.dataDir, { recursive: true, force: true });
    site.printed = [];
  });

  afterAll(() => stop());
  return site;
}
