import { posix } from 'node:path';

/** The name under which a release holds a file that may lie in a folder, and be named in any way. */
export function flatName(path: string, hash: string): string {
  const { name, ext } = posix.parse(path);
  const stem = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.]+/g, '-')
    .replace(/\.{2,}/g, '.')
    .slice(0, 80)
    .replace(/^\W+|\W+$/g, '');
  return `${stem || 'file'}.${hash}.${ext.replace(/\W/g, '').toLowerCase() || 'bin'}`;
}
