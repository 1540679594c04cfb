import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { createQueue } from '@bouture/api/queue';
import type { S3Settings } from '@bouture/api/settings';
import { Refusal } from '../../refusal';
import type { Ledger } from '../ledger';
import type { Manifest } from '../manifest';
import { FolderRecords } from '../records';
import { LEDGER_FILE, ReleaseStore, type State } from '../store';
import { Bundles, newKey } from './bundles';
import { SharedRecords, type Write } from './database';
import { readMirror, writeMirror, type Mirror } from './mirror-file';
import { listFolders, readRecords, readState, setAside, supersedes } from './own-folder';

const STATE = 'state';
const INVENTORY = 'inventory';
const POLL_MS = 500;
/** The names of the connections, by which a command sees that a server runs. */
const [OF_A_SERVER, OF_A_COMMAND] = ['bouture-releases', 'bouture-command'];

interface Inventory {
  format: number;
  /** The object of each folder. */
  objects: Record<string, string>;
  /** Objects that are on their way in or out, and are deleted if a killed command left them so. */
  loose: string[];
}

export interface SharedSettings {
  dataDir: string;
  databaseUrl: string;
  s3: S3Settings;
}

function parseInventory(text: string | null | undefined): Inventory {
  const inventory = text ? (JSON.parse(text) as Inventory) : { format: 1, objects: {}, loose: [] };
  if (inventory.format !== 1)
    throw new Refusal('The shared release store comes from a newer Bouture: upgrade this one.');
  return inventory;
}

/**
 * A store whose truth is in S3 and PostgreSQL. The folder is a whole copy of it, which is all that serving needs.
 * A change goes to S3, then to PostgreSQL in one statement, and reaches this folder as it does every other: by
 * `pull`, which has every file before it switches to the state that names them.
 */
export class SharedStore extends ReleaseStore {
  declare readonly records: SharedRecords;
  private readonly local = new FolderRecords(this.root);
  private readonly bundles: Bundles;
  /** So that waiting commands hold no connections. */
  private readonly oneWriter = createQueue(1);
  private readonly oneRefresh = createQueue(1);
  private nextRefresh: Promise<void> | undefined;
  /** The revisions that the folder is known to have. */
  private pulled: string[] | undefined;
  private write: Write | undefined;

  constructor(
    { dataDir, databaseUrl, s3 }: SharedSettings,
    isServer: boolean,
    private readonly print: (line: string) => void,
  ) {
    super(dataDir, new SharedRecords(databaseUrl, isServer ? OF_A_SERVER : OF_A_COMMAND));
    this.bundles = new Bundles(s3);
  }

  /** Callers share one refresh, which starts after each of them asked. */
  override refresh(): Promise<void> {
    return (this.nextRefresh ??= this.oneRefresh(async () => {
      this.nextRefresh = undefined;
      const rows = await this.records.snapshot(this.pulled ?? []);
      if (rows.length === this.pulled?.length && rows.every(({ content }) => content === null)) return;
      const isEmpty = !rows.some(({ name }) => name === STATE);
      if (await this.hasOwnStore(isEmpty)) await this.locked(() => Promise.resolve());
      else await super.locked(() => this.pull());
    }));
  }

  override async close(): Promise<void> {
    await this.oneRefresh(() => this.records.close());
  }

  override serve(onError: (error: unknown) => void): () => void {
    const timer = setInterval(() => {
      if (!this.nextRefresh) this.refresh().catch(onError);
    }, POLL_MS).unref();
    return () => clearInterval(timer);
  }

  override isServed(): Promise<boolean> {
    return this.records.hasConnection(OF_A_SERVER);
  }

  override locked<T>(work: () => Promise<T>): Promise<T> {
    const asWriter = async (write: Write): Promise<T> => {
      this.write = write;
      try {
        await this.moveOver();
        await this.pull();
        const result = await work();
        // What is left is deleted by a later command.
        await this.deleteLoose().catch(() => undefined);
        return result;
      } finally {
        this.write = undefined;
      }
    };
    return this.oneWriter(() => this.records.locked((write) => super.locked(() => asWriter(write))));
  }

  protected override async holds(manifest: Manifest): Promise<boolean> {
    const key = (await this.readInventory()).objects[
      relative(this.root, this.folderOf(manifest.app, manifest.version))
    ];
    return key !== undefined && (await super.holds(manifest)) && this.bundles.has(key);
  }

  protected override async placeFolder(folder: string, draft: string): Promise<void> {
    const name = relative(this.root, folder);
    const objects = await this.upload({ [name]: draft });
    await rm(draft, { recursive: true });
    await this.commit({}, objects);
  }

  protected override async deleteFolder(folder: string): Promise<void> {
    await this.commit({}, { [relative(this.root, folder)]: undefined });
  }

  protected override async replaceState(state: State): Promise<void> {
    await this.commit({ [STATE]: JSON.stringify(state) }, {});
  }

  private async readInventory(): Promise<Inventory> {
    return parseInventory(await this.records.read(INVENTORY));
  }

  private async writeInventory(inventory: Inventory, records: Record<string, string> = {}): Promise<void> {
    if (!this.write) throw new Error('The shared store is written without its lock');
    await this.write({ ...records, [INVENTORY]: JSON.stringify(inventory) });
  }

  /** Sends the folder of each name, and returns its object. */
  private async upload(folders: Record<string, string>): Promise<Record<string, string>> {
    const uploads = Object.entries(folders).map(([name, folder]) => ({ name, folder, key: newKey() }));
    const inventory = await this.readInventory();
    await this.writeInventory({
      ...inventory,
      loose: [...inventory.loose, ...uploads.map(({ key }) => key)],
    });
    for (const { key, folder } of uploads) await this.bundles.upload(key, folder, this.scratch('upload'));
    return Object.fromEntries(uploads.map(({ name, key }) => [name, key]));
  }

  /** Stores records, and gives folders their new objects or none, in one step. */
  private async record(
    records: Record<string, string>,
    changed: Record<string, string | undefined>,
  ): Promise<void> {
    const { objects, loose, format } = await this.readInventory();
    const replaced = Object.keys(changed).flatMap((name) => objects[name] ?? []);
    const placed = Object.values(changed);
    const next = { ...objects, ...changed } as Inventory['objects'];
    await this.writeInventory(
      { format, objects: next, loose: [...loose.filter((key) => !placed.includes(key)), ...replaced] },
      records,
    );
  }

  private async commit(
    records: Record<string, string>,
    changed: Record<string, string | undefined>,
  ): Promise<void> {
    await this.record(records, changed);
    await this.pull();
  }

  private async deleteLoose(): Promise<void> {
    const inventory = await this.readInventory();
    if (inventory.loose.length === 0) return;
    for (const key of inventory.loose) await this.bundles.remove(key);
    await this.writeInventory({ ...inventory, loose: [] });
  }

  /** A copy counts as a store when there is no other, as after a restore into an empty database. */
  private async hasOwnStore(isEmpty: boolean): Promise<boolean> {
    return (await this.currentState()) !== undefined && (isEmpty || !(await readMirror(this.local)));
  }

  private async moveOver(): Promise<void> {
    const shared = await this.records.read(STATE);
    const current = await this.currentState();
    if (!current || !(await this.hasOwnStore(shared === undefined))) return;
    const theirs = shared && (JSON.parse(shared) as State);
    const ours = await readState(current);
    // A kill may have come between the move and the mirror's file.
    if (theirs && theirs.files[LEDGER_FILE] === ours.files[LEDGER_FILE]) return;
    if (
      theirs &&
      !supersedes(await this.readLedger(), JSON.parse(theirs.files[LEDGER_FILE] ?? '') as Ledger)
    ) {
      const aside = await setAside(this.root);
      this.print(
        `The site's releases are already in S3 and PostgreSQL, so this machine's own were set aside in ${aside}.`,
      );
      return;
    }
    const names = await listFolders(this.local);
    const objects = await this.upload(Object.fromEntries(names.map((name) => [name, join(this.root, name)])));
    const state = { ...ours, second: Math.max(ours.second, theirs ? theirs.second + 1 : 0) };
    await this.record({ ...(await readRecords(this.local)), [STATE]: JSON.stringify(state) }, objects);
    await writeMirror(this.local, { revisions: {}, objects });
    this.print(
      `The release store in ${this.root} has moved to S3 and PostgreSQL. That folder is now a copy.`,
    );
  }

  /** Makes the folder a copy of the shared store. It needs the folder's lock. */
  private async pull(): Promise<void> {
    const mirror = (await readMirror(this.local)) ?? { revisions: {}, objects: {} };
    await writeMirror(this.local, mirror);
    const isBlank = !(await this.currentState());
    const known = Object.entries(mirror.revisions).filter(([name]) => name !== INVENTORY && !isBlank);
    const rows = await this.records.snapshot(known.map(([, revision]) => revision));
    const inventory = rows.find(({ name }) => name === INVENTORY)?.content;
    const { objects } = parseInventory(inventory);
    await this.download(objects, mirror);

    for (const { name, content, revision } of rows) {
      if (content !== null && name === STATE) await super.replaceState(JSON.parse(content) as State);
      else if (content !== null && name !== INVENTORY) await this.local.update(name, () => content);
      mirror.revisions[name] = revision;
    }
    await writeMirror(this.local, mirror);
    this.pulled = rows.map(({ revision }) => revision);
    // An empty store says nothing of what the folder holds.
    if (!inventory) return;
    for (const name of await listFolders(this.local))
      if (!(name in objects)) await super.deleteFolder(join(this.root, name));
  }

  /** A lost object leaves its release as a damaged folder would: deploying that build again mends it. */
  private async download(objects: Inventory['objects'], mirror: Mirror): Promise<void> {
    for (const [name, key] of Object.entries(objects)) {
      const [folder, draft] = [join(this.root, name), this.scratch('download')];
      if (mirror.objects[name] === key && existsSync(folder)) continue;
      if (await this.bundles.download(key, draft)) await super.placeFolder(folder, draft);
      else this.print(`${name} is missing or damaged in S3 (${key}): deploy that build again.`);
      mirror.objects[name] = key;
      await writeMirror(this.local, mirror);
    }
    mirror.objects = objects;
  }
}
