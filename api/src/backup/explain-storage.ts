import { StorageError } from '../pictures/s3-client';
import { StartupError } from '../startup-error';

/** Gives a failure of S3 in mid-command its sentence, and leaves any other error as it is. */
export function explainStorage(cause: unknown): unknown {
  if (!(cause instanceof StorageError)) return cause;
  return new StartupError(`${cause.message.slice(0, -1)}: run this command again once it works.`, { cause });
}
