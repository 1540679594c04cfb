import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tempCheckout } from '@bouture/platform/testing/server';
import { atTeardown } from '../teardown';
import { APPS } from './sites';

export const EDITED_REMOTE = 'mf-catalogue';

/** A copy of the sources, in which `save` puts one line of text at the end of the list of plants. */
export async function editableCheckout(): Promise<{ root: string; save: (text: string) => Promise<void> }> {
  const { root, remove } = await tempCheckout(APPS);
  atTeardown(remove);
  const file = join(root, EDITED_REMOTE, 'src/browse/announcements-page.tsx');
  const source = await readFile(file, 'utf8');
  if (!source.includes('</BrowsePage>')) throw new Error(`${file} no longer has the line to change`);
  return {
    root,
    save: (text) => writeFile(file, source.replace('</BrowsePage>', `<p>${text}</p></BrowsePage>`)),
  };
}
