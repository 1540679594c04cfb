import type { Language } from '@bouture/shared/contract';
import type { Account } from '../../auth/tables';
import type { Services } from '../../services';
import { escapeHtml } from '../../services/mail/mail';
import { readSiteProfile } from '../../services/site/profile';
import { sectionsOf, type ExportPage, type Locate } from './personal-data';

const WORDS = {
  fr: {
    title: (siteName: string) => `Mes données ${siteName}`,
    intro:
      'Décompressez l’archive pour voir les photos. Le fichier data.json contient tous les détails. Les heures sont en UTC.',
    joined: 'Inscription le',
    none: 'Rien ici.',
  },
  en: {
    title: (siteName: string) => `My ${siteName} data`,
    intro: 'Unzip the archive to see the photos. The file data.json holds every detail. Times are in UTC.',
    joined: 'Joined',
    none: 'Nothing here.',
  },
};

const styleIn = (
  color: string,
): string => `body{max-width:46rem;margin:2rem auto;padding:0 1rem;background:#fbf7ef;color:#22302a;
font:16px/1.5 sans-serif;overflow-wrap:anywhere}h1,h2,h3{font-family:Georgia,serif;color:${color}}
h2{margin-top:3rem;border-bottom:1px solid}h3{margin:2rem 0 0}p{margin:.25rem 0;white-space:pre-wrap}
small{display:block;margin-top:.75rem;color:#55635b}img{max-width:100%;max-height:14rem;margin:.25rem .5rem 0 0}`;

const tag = (name: string, ...texts: string[]): string =>
  `<${name}>${escapeHtml(texts.join(' · '))}</${name}>\n`;

function photo(path: string): string {
  return `<a href="${escapeHtml(path)}"><img src="${escapeHtml(path)}" alt="Photo" loading="lazy"></a>\n`;
}

/** The export as a page that opens in any browser, offline. */
export async function* pageOf(
  { db, features }: Services,
  account: Account,
  locate: Locate,
  language: Language,
): AsyncGenerator<string> {
  const words = WORDS[language];
  const { name, color } = await readSiteProfile(db);
  const title = words.title(name);
  const times = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });
  const page: ExportPage = {
    language,
    account,
    tag,
    photo,
    when: ({ created_at }) => times.format(created_at),
  };

  yield `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width">${tag('title', title)}<style>${styleIn(color)}</style>\n`;
  yield tag('h1', title);
  yield tag('p', account.name, account.email, `${words.joined} ${times.format(account.createdAt)}`);
  yield tag('small', words.intro);
  for (const section of sectionsOf(features)) {
    yield tag('h2', section.title[language]);
    let isEmpty = true;
    for await (const item of section.read(db, account, locate)) {
      isEmpty = false;
      yield* section.show(item, page);
    }
    if (isEmpty) yield tag('p', words.none);
  }
}
