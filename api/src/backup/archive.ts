// A gzipped tar, whose last entry is the SHA-256 of the names and bytes of all the others.
import { createHash, randomBytes, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar, { type Pack } from 'tar-stream';

export interface Entry {
  name: string;
  bytes: Buffer;
}

const CHECKSUM = 'checksum';
const OWNER_ONLY = 0o600;

/** An entry is held in memory, so none may be larger. */
const MAX_ENTRY_BYTES = 256 * 1024 * 1024;

function digest(hash: Hash, { name, bytes }: Entry): void {
  hash.update(`${name}\0${bytes.length}\0`).update(bytes);
}

async function fill(pack: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  const add = ({ name, bytes }: Entry): Promise<void> =>
    new Promise((resolve, reject) => {
      if (bytes.length > MAX_ENTRY_BYTES) throw new Error(`${name} is too large for a backup`);
      pack
        .entry({ name, mode: OWNER_ONLY }, bytes, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  const hash = createHash('sha256');
  for await (const entry of entries) {
    digest(hash, entry);
    await add(entry);
  }
  await add({ name: CHECKSUM, bytes: Buffer.from(hash.digest('hex')) });
  pack.finalize();
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.part`;
  const output = (await open(draft, 'wx', OWNER_ONLY)).createWriteStream({ flush: true });
  const pack = tar.pack();
  const filling = fill(pack, entries).catch((error: unknown) => pack.destroy(error as Error));
  try {
    // Pictures, which make up most of it, would gain nothing from a slower level.
    await pipeline(Readable.from(pack, { objectMode: false }), createGzip({ level: 1 }), output);
    await rename(draft, file);
  } catch (error) {
    pack.destroy();
    await filling;
    await rm(draft, { force: true });
    throw error;
  }
  const folder = await open(dirname(file));
  await folder.sync().finally(() => folder.close());
}

/** The entries are to be trusted only once the last has been read without an error. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const extract = tar.extract();
  // A failure destroys `extract`, and so surfaces in the loop.
  pipeline(createReadStream(file), createGunzip(), extract as unknown as Writable).catch(() => undefined);
  const hash = createHash('sha256');
  let isSealed = false;
  for await (const source of extract) {
    const { name, type, size } = source.header;
    if (isSealed || type !== 'file' || size > MAX_ENTRY_BYTES) throw new Error(`${name} has no place here`);
    const entry = { name, bytes: await buffer(source as AsyncIterable<Buffer>) };
    if (name === CHECKSUM) {
      if (entry.bytes.toString() !== hash.digest('hex')) throw new Error('The checksum differs');
      isSealed = true;
    } else {
      digest(hash, entry);
      yield entry;
    }
  }
  if (!isSealed) throw new Error('The checksum is missing');
}
