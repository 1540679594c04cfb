// The shared store's part in S3: one object for each folder, with its compressed copies. An object never changes.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readArchive, writeArchive, type Entry } from '@bouture/api/archive';
import { s3Client, StorageError, type CallS3 } from '@bouture/api/s3';
import type { S3Settings } from '@bouture/api/settings';
import { StartupError } from '@bouture/api/startup-error';
import { syncFolder } from '../write-files';

export const newKey = (): string => `releases/${randomUUID()}.tar.gz`;

async function* filesOf(folder: string): AsyncGenerator<Entry> {
  for (const name of await readdir(folder)) yield { name, bytes: await readFile(join(folder, name)) };
}

export class Bundles {
  private readonly patient: CallS3;
  private readonly quick: CallS3;

  constructor(settings: S3Settings) {
    this.patient = s3Client(settings, 'transfer');
    this.quick = s3Client(settings, 'request');
  }

  /** `scratch` names a file that may be written meanwhile. */
  async upload(key: string, folder: string, scratch: string): Promise<void> {
    await writeArchive(scratch, filesOf(folder));
    await this.patient('PUT', key, await readFile(scratch)).catch(explain);
    await rm(scratch);
  }

  /** Fills a new folder. False when the object is lost or damaged, which no waiting would mend. */
  async download(key: string, folder: string): Promise<boolean> {
    const bytes = await this.patient('GET', key).catch(unlessMissing);
    if (!bytes) return false;
    const archive = `${folder}.tar.gz`;
    await writeFile(archive, bytes);
    const entries: Entry[] = [];
    try {
      for await (const entry of readArchive(archive)) entries.push(entry);
    } catch {
      return false;
    } finally {
      await rm(archive);
    }
    await mkdir(folder);
    await Promise.all(
      entries.map(({ name, bytes: file }) => writeFile(join(folder, basename(name)), file, { flush: true })),
    );
    await syncFolder(folder);
    return true;
  }

  async has(key: string): Promise<boolean> {
    return (await this.quick('HEAD', key).catch(unlessMissing)) !== undefined;
  }

  async remove(key: string): Promise<void> {
    await this.quick('DELETE', key).catch(unlessMissing);
  }
}

function explain(error: unknown): never {
  if (!(error instanceof StorageError)) throw error;
  throw new StartupError(`${error.message} Releases are stored there: try again when it is back.`);
}

/** The answer to HEAD has no body, and so no code. A missing bucket is an outage. */
function unlessMissing(error: unknown): undefined {
  return error instanceof StorageError && ['NoSuchKey', 'HTTP 404'].includes(error.reason)
    ? undefined
    : explain(error);
}
