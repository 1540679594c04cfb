import { SHELL } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { appNameSchema } from '../releases/manifest';
import type { Sdk } from './sdk';

export interface Naming {
  /** `mf-graines-d-ete` */
  app: string;
  /** `/graines-d-ete` */
  path: string;
  /** `Graines d’été`: letters, digits, spaces and that apostrophe, so any file may hold it as it is. */
  title: string;
}

const LIGATURES: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o' };

/** What a remote is called, after its folder's name as somebody typed it. */
export function namingOf(folderName: string, taken: Sdk['taken']): Naming {
  const words = folderName
    .normalize('NFC')
    .replaceAll("'", '’')
    .replace(/[^\p{L}\p{N}’]+/gu, ' ')
    .trim()
    .replace(/^mf /i, '');
  const slug = words
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[œæßø]/g, (letter) => LIGATURES[letter] ?? '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
  const app = `mf-${slug}`;
  if (!appNameSchema.safeParse(app).success) {
    throw new Refusal(
      `"${folderName}" cannot name a remote: give the folder a name of at most 45 characters, with Latin letters or digits.`,
    );
  }
  const namesake = slug === SHELL ? SHELL : taken.apps.find((other) => other === app);
  if (namesake)
    throw new Refusal(`The site has an app named ${namesake} already: give the folder another name.`);
  return {
    app,
    path: `/${taken.segments.includes(slug) ? app : slug}`,
    title: words.charAt(0).toUpperCase() + words.slice(1),
  };
}
