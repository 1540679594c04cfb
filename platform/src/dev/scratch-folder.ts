import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder that goes when the process does. Nothing in it is worth an orderly stop. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bouture-standalone-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  // A signal that nothing handles skips `exit`.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  return folder;
}
