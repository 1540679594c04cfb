import type { FolderRecords } from '../records';

/** In a store's folder, it says that the folder is a copy of a shared store. */
export const MIRROR_FILE = 'mirror';

/** What a copy holds. It is written after what it describes, so a kill only has something fetched twice. */
export interface Mirror {
  /** Of each record. */
  revisions: Record<string, string>;
  /** The object that each folder came from. */
  objects: Record<string, string>;
}

export async function readMirror(local: FolderRecords): Promise<Mirror | undefined> {
  const text = await local.read(MIRROR_FILE);
  return text === undefined ? undefined : (JSON.parse(text) as Mirror);
}

export function writeMirror(local: FolderRecords, mirror: Mirror): Promise<void> {
  return local.update(MIRROR_FILE, () => JSON.stringify(mirror));
}
