import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withLock } from '../with-lock';
import { syncFolder } from './write-files';

/** The store's small texts that change, by names such as `tokens/mf-chat`. None needs the store's lock. */
export interface Records {
  read: (name: string) => Promise<string | undefined>;
  /** The last segments of the names in a folder. */
  list: (folder: string) => Promise<string[]>;
  /** Two updates at once both count. `change` may be called again. */
  update: (name: string, change: (text: string | undefined) => string) => Promise<void>;
  remove: (name: string) => Promise<void>;
}

/** Figures change twice a second, and are not worth a sync. */
export const FIGURES = 'health';

export class FolderRecords implements Records {
  constructor(private readonly root: string) {}

  read(name: string): Promise<string | undefined> {
    return readFile(join(this.root, name), 'utf8').catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    });
  }

  async list(folder: string): Promise<string[]> {
    const names = await readdir(join(this.root, folder)).catch(() => []);
    return names.filter((name) => !name.includes('.'));
  }

  async update(name: string, change: (text: string | undefined) => string): Promise<void> {
    const file = join(this.root, name);
    const isDurable = !name.startsWith(`${FIGURES}/`);
    await mkdir(dirname(file), { recursive: true });
    await withLock(join(this.root, 'records-lock'), async () => {
      await writeFile(`${file}.new`, change(await this.read(name)), { flush: isDurable });
      await rename(`${file}.new`, file);
    });
    if (isDurable) await syncFolder(dirname(file));
  }

  remove(name: string): Promise<void> {
    return rm(join(this.root, name), { force: true });
  }
}
