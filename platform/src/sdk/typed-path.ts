import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** A path as a person means it. Between quotes, a shell leaves `~` as it is. */
export function typedPath(typed: string): string {
  return resolve(typed.trim().replace(/^~(?=\/|$)/, () => homedir()));
}
