import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Team } from './fixtures';

/** What a broken release makes a browser log. */
export const BROKEN_RELEASE =
  /wilted|status of 404|Refused to execute|integrity|could not provide|React Router/;

interface Breakage {
  app: string;
  /** The page on which it shows. */
  path: string;
  /** An edit of the build's scripts. */
  edit: [RegExp, string];
  /** Done to the entry once it is in the store. */
  damage?: (entry: string) => Promise<void>;
}

const TITLE = /(?<=id:)"about\.tagline"/g;
const THROW = 'throw TypeError("wilted")';
const about = { app: 'mf-content', path: '/about' };
const removeCopies = async (file: string): Promise<void> => {
  for (const suffix of ['', '.br', '.gz']) await rm(file + suffix);
};

export const BREAKAGES = {
  'throws on render': { ...about, edit: [TITLE, `(()=>{${THROW}})()`] },
  'has lost a file': { ...about, edit: [TITLE, '(0,$&)'], damage: removeCopies },
  'has a filler that throws': {
    app: 'mf-catalogue',
    path: '/',
    edit: [/(?<=id:)"latest\.author"/g, `(()=>{${THROW}})()`],
  },
  'throws as it loads': { ...about, edit: [/allFunctionsCalledOnLoad\n/g, `$&${THROW};`] },
  'was altered': {
    ...about,
    edit: [TITLE, '(1,$&)'],
    damage: (entry) => removeCopies(entry).then(() => writeFile(entry, 'window.altered = true')),
  },
  'throws from a timer': { ...about, edit: [TITLE, `(setTimeout(()=>{${THROW}}),$&)`] },
  'leaves a promise rejected': { ...about, edit: [TITLE, `((async()=>{${THROW}})(),$&)`] },
} satisfies Record<string, Breakage>;

/** Deploys the live build with that fault, and returns its version. */
export async function deployBroken(
  team: Team,
  { app, edit, damage }: Breakage,
  flags: string[],
): Promise<string> {
  const { folder, version } = await team.variant(app, ...edit);
  await team.bouture(['deploy', app, '--from', folder, ...flags]);
  await damage?.(join(await team.fileOf(app, '..'), version, (await team.apps())[app]?.entry ?? ''));
  return version;
}
