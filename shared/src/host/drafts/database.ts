import { createStore, get, promisifyRequest } from 'idb-keyval';
import { RETENTION } from '../../contract/retention';
import { fileOf, putFiles, takeFiles, type FileMark } from './files';

/** Whose drafts, in which app, of what kind. The owner is a member's id, or GUEST. */
export type Place = [owner: number, app: string, kind: string];

export const GUEST = 0;

/** A guest cannot log out, and the next visitor may be someone else. */
const GUEST_DRAFT_MS = RETENTION.guestDraftDays * 24 * 60 * 60 * 1000;

/** Browsers hold records in this form, under `[owner, 'draft', app, kind, id]`: add fields, and change none. */
interface StoredDraft {
  id: string;
  savedAt: number;
  value: unknown;
}

/** Operations take effect in the order of the calls, and reject when the browser refuses storage. */
export interface DraftDatabase {
  /** Oldest first. A file that is in `held` already is not read again. */
  read: (place: Place, held: () => unknown) => Promise<[id: string, value: unknown][]>;
  write: (place: Place, id: string, value: unknown, before: unknown) => Promise<void>;
  count: (owner: number) => Promise<number>;
  clear: (owner: number) => Promise<void>;
}

const keyOf = (type: 'draft' | 'file', [owner, ...rest]: Place, ...ids: string[]): IDBValidKey[] => [
  owner,
  type,
  ...rest,
  ...ids,
];

/** In a key, an array sorts after any text. */
const under = (prefix: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

export function openDraftDatabase(): DraftDatabase {
  const withStore = createStore('bouture', 'drafts');
  let line: Promise<unknown> = Promise.resolve();

  function inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const done = line.then(job);
    line = done.catch(() => undefined);
    return done;
  }

  const ask = async <T>(request: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> =>
    withStore('readonly', (store) => promisifyRequest(request(store)));

  const commit = async (change: (store: IDBObjectStore) => void): Promise<void> =>
    withStore('readwrite', (store) => {
      change(store);
      // Left to commit by itself, a transaction needs the page to live a little longer.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });

  function remove(store: IDBObjectStore, place: Place, id: string): void {
    store.delete(keyOf('draft', place, id));
    store.delete(under(keyOf('file', place, id)));
  }

  /** As bytes, which Safari stores in a private window too. A file that does not fit costs no text. */
  async function writeFile(key: IDBValidKey, file: File): Promise<void> {
    const bytes = await file.arrayBuffer();
    await commit((store) => store.put(bytes, key));
  }

  /** A file that could not be stored comes back empty, and the server then names it in its refusal. */
  async function withFiles(
    place: Place,
    { id, value }: StoredDraft,
    files: Map<string, File>,
  ): Promise<unknown> {
    const marks: FileMark[] = [];
    putFiles(value, (mark) => marks.push(mark));
    for (const mark of marks) {
      if (files.has(mark.fileId)) continue;
      const bytes = await get<ArrayBuffer>(keyOf('file', place, id, mark.fileId), withStore);
      files.set(mark.fileId, fileOf(mark, bytes ?? new ArrayBuffer(0)));
    }
    return putFiles(value, ({ fileId }) => files.get(fileId));
  }

  return {
    read: (place, held) =>
      inTurn(async () => {
        const stored = (await ask((store) => store.getAll(under(keyOf('draft', place))))) as StoredDraft[];
        const { files } = takeFiles(held());
        const drafts: [string, unknown][] = [];
        for (const draft of stored.sort((a, b) => a.savedAt - b.savedAt)) {
          if (place[0] === GUEST && Date.now() - draft.savedAt > GUEST_DRAFT_MS) {
            await commit((store) => remove(store, place, draft.id));
          } else drafts.push([draft.id, await withFiles(place, draft, files)]);
        }
        return drafts;
      }),

    async write(place, id, value, before) {
      const { marked, files } = takeFiles(value);
      const { files: earlier } = takeFiles(before);
      // The next write does not wait for this one's commit, so the last keystroke outlives a reload.
      const { committed } = await inTurn(async () => {
        for (const [fileId, file] of files) {
          if (!earlier.has(fileId))
            await writeFile(keyOf('file', place, id, fileId), file).catch(() => undefined);
        }
        const draft: StoredDraft = { id, savedAt: Date.now(), value: marked };
        return {
          committed: commit((store) => {
            if (value === undefined) remove(store, place, id);
            else store.put(draft, keyOf('draft', place, id));
            for (const fileId of earlier.keys()) {
              if (!files.has(fileId)) store.delete(keyOf('file', place, id, fileId));
            }
          }),
        };
      });
      await committed;
    },

    count: (owner) => inTurn(() => ask((store) => store.count(under([owner, 'draft'])))),
    clear: (owner) => inTurn(() => commit((store) => store.delete(under([owner])))),
  };
}
