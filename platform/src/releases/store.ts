import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, readlink, rename, rm, stat, symlink, utimes } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { tryLock } from '@bouture/api/lock';
import type { HistoryEntry } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { withLock } from '../with-lock';
import { mapFileOf, readArtifact, readManifest, type Artifact } from './artifact';
import type { Ledger } from './ledger';
import { MANIFEST_FILE, type Manifest } from './manifest';
import { FolderRecords, type Records } from './records';
import { findBadCopy, syncFolder, writeFiles } from './write-files';

export const LEDGER_FILE = 'ledger.json';
/** One line of JSON for each entry. Each state starts from the last one's, so an entry lands with its change. */
export const HISTORY_FILE = 'history';
/** A state's copy of the manifests of the releases that it serves. */
export const MANIFESTS_FILE = 'manifests';
/** The routes of the API that last started on the store. docker/publish.sh watches its file. */
export const API_ROUTES_RECORD = 'api-routes';
/** Older states are kept, because an edge may have followed the link an instant before it moved. */
const STATES_KEPT = 10;

export interface State {
  files: Record<string, string>;
  /** The files' time. nginx makes an ETag of a file's size and its time in seconds, so no two states share one. */
  second: number;
}

/**
 * The release store on disk:
 *
 *     releases/{app}/{version}/   a build, which never changes
 *     maps/{app}/{version}/       its source maps, outside what any edge serves
 *     states/{n}/                 the pages, registry.json, previews.json, ledger.json and the history, which agree
 *     health/{app}/{version}      a release's figures
 *     tokens/{app}                the hashes of its deploy tokens
 *     current -> states/{n}       replaced by one rename
 *
 * Everything is written under `tmp/` and renamed into place, so a kill leaves nothing half done.
 */
export class ReleaseStore {
  readonly root: string;
  readonly records: Records;
  /** The routes of the API that this process serves, or expects. Without them, a check reads the store's record. */
  apiRoutes: string[] | undefined;

  constructor(dataDir: string, records?: Records) {
    this.root = join(dataDir, 'site');
    this.records = records ?? new FolderRecords(this.root);
  }

  /** Brings in what other machines have changed. A folder has none. */
  refresh(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  /** Tells the store that a server runs on it, until the returned function is called. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a folder follows nobody, so nothing can fail
  serve(_onError: (error: unknown) => void): () => void {
    const unlock = tryLock(join(this.root, 'api-lock'));
    return () => unlock?.();
  }

  isServed(): Promise<boolean> {
    const unlock = tryLock(join(this.root, 'api-lock'));
    unlock?.();
    return Promise.resolve(!unlock);
  }

  get releasesFolder(): string {
    return join(this.root, 'releases');
  }

  folderOf(app: string, version: string): string {
    return join(this.releasesFolder, app, version);
  }

  mapsOf(app: string, version: string): string {
    return join(this.root, 'maps', app, version);
  }

  /** Undefined until the first deploy. */
  async currentState(): Promise<string | undefined> {
    try {
      return join(this.root, await readlink(join(this.root, 'current')));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return undefined;
      throw error;
    }
  }

  async readLedger(): Promise<Ledger> {
    const state = await this.currentState();
    if (!state) return { format: 1, apps: {} };
    const text = await readFile(join(state, LEDGER_FILE), 'utf8');
    let ledger: { format: number };
    try {
      ledger = JSON.parse(text) as { format: number };
    } catch {
      throw new Refusal(
        `${join(state, LEDGER_FILE)} is damaged: point the link "current" at an earlier folder of states/.`,
      );
    }
    if (ledger.format !== 1) {
      throw new Refusal(`The release store in ${this.root} comes from a newer Bouture: upgrade this one.`);
    }
    return ledger as Ledger;
  }

  /** The oldest first. */
  async readHistory(): Promise<HistoryEntry[]> {
    const lines = (await this.readHistoryFile()).split('\n').filter(Boolean);
    return lines.map((line) => JSON.parse(line) as HistoryEntry);
  }

  /** A stored release, whose files and their compressed copies are all as they were published. */
  async readRelease(app: string, version: string): Promise<Artifact> {
    const release = await readArtifact(this.folderOf(app, version));
    const copy = await findBadCopy(this.folderOf(app, version), release.files);
    if (copy)
      throw new Refusal(`${copy} of ${app} ${version} is missing or altered: deploy that build again.`);
    return release;
  }

  /** Falls back on the current state's copy, so that one damaged release holds up no other team. */
  async readManifest(app: string, version: string): Promise<Manifest> {
    return readManifest(this.folderOf(app, version)).catch(async (error: unknown) => {
      const copies = await readFile(join(this.root, 'current', MANIFESTS_FILE), 'utf8').catch(() => '[]');
      const copy = (JSON.parse(copies) as Manifest[]).find(
        (one) => one.app === app && one.version === version,
      );
      if (!copy) throw error;
      return copy;
    });
  }

  /** Runs `work` under the store's lock. The methods below change the store, and need that lock. */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    return withLock(join(this.root, 'lock'), async () => {
      await rm(this.scratch(), { recursive: true, force: true });
      await mkdir(this.scratch());
      return work();
    });
  }

  /** A copy that is already there is kept, unless it was damaged, or a preview left other files under that version. */
  async addRelease({ manifest, files, maps }: Artifact): Promise<void> {
    const { app, version } = manifest;
    if (!(await this.holds(manifest)))
      await this.replaceFolder(this.folderOf(app, version), [
        ...files,
        [MANIFEST_FILE, JSON.stringify(manifest)],
      ]);
    // Sources whose lines have moved can build the same scripts, so the latest maps win.
    const mapFiles = [...maps].map(([script, map]): [string, string] => [mapFileOf(script), map]);
    if (maps.size > 0) await this.replaceFolder(this.mapsOf(app, version), mapFiles);
  }

  async deleteRelease(app: string, version: string): Promise<void> {
    // The maps go first: after a kill, `prune` finds what is left by the release's folder.
    await this.deleteFolder(this.mapsOf(app, version));
    await this.deleteFolder(this.folderOf(app, version));
  }

  /** Makes a ledger, with the files derived from it, the current state in one atomic step. */
  async switchTo(ledger: Ledger, derived: Record<string, string>, entries: HistoryEntry[]): Promise<void> {
    const history =
      (await this.readHistoryFile()) + entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    const before = await this.currentState();
    const earliest = before ? Math.floor((await stat(join(before, LEDGER_FILE))).mtimeMs / 1000) + 1 : 0;
    await this.replaceState({
      files: { ...derived, [LEDGER_FILE]: JSON.stringify(ledger), [HISTORY_FILE]: history },
      second: Math.max(Math.floor(Date.now() / 1000), earliest),
    });
  }

  protected async holds({ app, version, files }: Manifest): Promise<boolean> {
    const stored = await this.readRelease(app, version).catch(() => undefined);
    return isDeepStrictEqual(stored?.manifest.files, files);
  }

  protected async replaceState({ files, second }: State): Promise<void> {
    const before = await this.currentState();
    const number = before ? Number(basename(before)) + 1 : 1;
    const draft = this.scratch('state');
    await writeFiles(draft, Object.entries(files));
    for (const name of await readdir(draft)) await utimes(join(draft, name), second, second);

    const states = join(this.root, 'states');
    await mkdir(states, { recursive: true });
    await rm(join(states, String(number)), { recursive: true, force: true });
    await rename(draft, join(states, String(number)));
    await syncFolder(states);
    await symlink(`states/${number}`, this.scratch('current'));
    await rename(this.scratch('current'), join(this.root, 'current'));
    await syncFolder(this.root);

    for (const name of await readdir(states)) {
      if (Number(name) <= number - STATES_KEPT) await rm(join(states, name), { recursive: true });
    }
  }

  private async replaceFolder(folder: string, files: [string, Buffer | string][]): Promise<void> {
    const draft = this.scratch('draft');
    await writeFiles(draft, files);
    await this.placeFolder(folder, draft);
  }

  /** Makes a finished draft that folder. */
  protected async placeFolder(folder: string, draft: string): Promise<void> {
    await this.dropFolder(folder);
    await mkdir(dirname(folder), { recursive: true });
    await rename(draft, folder);
    await syncFolder(dirname(folder));
  }

  protected deleteFolder(folder: string): Promise<void> {
    return this.dropFolder(folder);
  }

  private async dropFolder(folder: string): Promise<void> {
    if (!existsSync(folder)) return;
    const bin = this.scratch('deleted');
    await rename(folder, bin);
    await rm(bin, { recursive: true });
  }

  private async readHistoryFile(): Promise<string> {
    const file = join(this.root, 'current', HISTORY_FILE);
    return existsSync(file) ? readFile(file, 'utf8') : '';
  }

  protected scratch(name = ''): string {
    return join(this.root, 'tmp', name);
  }
}
