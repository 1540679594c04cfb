import { join } from 'node:path';
import type { Settings } from '../settings';
import { DiskStore } from './disk-store';

/** Files by name. A name is only ever made by the server. */
export interface PictureStore {
  write: (name: string, bytes: Buffer) => Promise<void>;
  /** Undefined if there is no such file. */
  read: (name: string) => Promise<Buffer | undefined>;
  remove: (name: string) => Promise<void>;
}

export function openPictureStore({ dataDir }: Pick<Settings, 'dataDir' | 's3'>): Promise<PictureStore> {
  return Promise.resolve(new DiskStore(join(dataDir, 'pictures')));
}
