import type { S3Settings } from '../../system/service-settings';
import { StartupError } from '../../system/startup-error';
import {
  readAnswer,
  s3Client,
  StorageError,
  type CallS3,
  type RetryPolicy,
  type S3Listing,
} from './s3-client';

const pathOf = (name: string): string => name.split('/').map(encodeURIComponent).join('/');

/** An answer that cannot be read must not pass for an empty bucket, or a backup would go without its pictures. */
async function listPage(call: CallS3, query: string): Promise<S3Listing> {
  const { ListBucketResult: page } = readAnswer(await call('GET', `?list-type=2${query}`));
  if (page === undefined) throw new StorageError('not an S3 answer', 200);
  return page;
}

class S3Store {
  constructor(private readonly call: CallS3) {}

  async write(name: string, bytes: Buffer): Promise<void> {
    await this.call('PUT', pathOf(name), bytes);
  }

  read(name: string): Promise<Buffer | undefined> {
    return this.call('GET', pathOf(name)).catch(undefinedIfMissing);
  }

  async remove(name: string): Promise<void> {
    await this.call('DELETE', pathOf(name)).catch(undefinedIfMissing);
  }

  async *list(): AsyncIterable<string> {
    let token: string | undefined;
    do {
      const from = token ? `&continuation-token=${encodeURIComponent(token)}` : '';
      const page = await listPage(this.call, from);
      // Some storages list a folder as an empty file.
      yield* (page.Contents ?? []).map(({ Key }) => Key).filter((name) => !name.endsWith('/'));
      token = page.NextContinuationToken;
    } while (token);
  }
}

/** A missing bucket is a 404 too, but an outage. */
function undefinedIfMissing(error: unknown): undefined {
  if (error instanceof StorageError && error.reason === 'NoSuchKey') return undefined;
  throw error;
}

function explain({ reason, status }: StorageError, { endpoint, bucket }: S3Settings): string {
  const storage = `The storage at ${endpoint}`;
  if (status === undefined)
    return `${storage} does not answer (${reason}): start it, or correct S3_ENDPOINT.`;
  switch (reason) {
    case 'NoSuchBucket':
    case 'InvalidBucketName':
      return `${storage} has no bucket "${bucket}": create it, or correct S3_BUCKET.`;
    case 'InvalidAccessKeyId':
    case 'SignatureDoesNotMatch':
    case 'Unauthorized':
      return `${storage} refuses the key (${reason}): correct S3_ACCESS_KEY and S3_SECRET_KEY.`;
    case 'AccessDenied':
      return `${storage} denies access to "${bucket}": let S3_ACCESS_KEY list, read, write and delete there.`;
    case 'RequestTimeTooSkewed':
      return `${storage} disagrees with this machine about the time: set the clock.`;
    default:
      return `${storage} cannot be used (${reason}): check S3_ENDPOINT and S3_REGION.`;
  }
}

export async function openS3Store(settings: S3Settings, retryPolicy?: RetryPolicy): Promise<S3Store> {
  const call = s3Client(settings);
  try {
    await listPage(call, '&max-keys=1');
    // No picture has this name, so its removal only finds out a key that may do nothing but read.
    await new S3Store(call).remove('access-check');
  } catch (error) {
    throw error instanceof StorageError ? new StartupError(explain(error, settings)) : error;
  }
  return new S3Store(s3Client(settings, retryPolicy));
}
