import type { Language } from '@bouture/shared/contract';
import { escapeHtml } from '../../mail/mail';
import type { Party, Records } from './format';

const WORDS = {
  fr: {
    title: 'Mes données Bouture',
    intro:
      'Décompressez l’archive pour voir les photos. Le fichier data.json contient tous les détails. Les heures sont en UTC.',
    joined: 'Inscription le',
    announces: 'Annonces',
    conversations: 'Conversations',
    blocks: 'Membres bloqués',
    reports: 'Signalements',
    contact: 'Messages à l’équipe',
    none: 'Rien ici.',
    formerMember: 'Un ancien membre',
  },
  en: {
    title: 'My Bouture data',
    intro: 'Unzip the archive to see the photos. The file data.json holds every detail. Times are in UTC.',
    joined: 'Joined',
    announces: 'Posts',
    conversations: 'Conversations',
    blocks: 'Blocked members',
    reports: 'Reports',
    contact: 'Messages to the team',
    none: 'Nothing here.',
    formerMember: 'A former member',
  },
};

const STYLE = `body{max-width:46rem;margin:2rem auto;padding:0 1rem;background:#fbf7ef;color:#22302a;
font:16px/1.5 sans-serif;overflow-wrap:anywhere}h1,h2,h3{font-family:Georgia,serif;color:#1f4d36}
h2{margin-top:3rem;border-bottom:1px solid}h3{margin:2rem 0 0}p{margin:.25rem 0;white-space:pre-wrap}
small{display:block;margin-top:.75rem;color:#55635b}img{max-width:100%;max-height:14rem;margin:.25rem .5rem 0 0}`;

const tag = (name: string, ...texts: string[]): string =>
  `<${name}>${escapeHtml(texts.join(' · '))}</${name}>\n`;

function photo(path: string): string {
  return `<a href="${escapeHtml(path)}"><img src="${escapeHtml(path)}" alt="Photo" loading="lazy"></a>\n`;
}

/** The export as a page that opens in any browser, offline. */
export async function* pageOf(records: Records, language: Language): AsyncGenerator<string> {
  const words = WORDS[language];
  const { profile } = records;
  const times = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });
  const when = ({ created_at }: { created_at: Date }): string => times.format(created_at);
  const nameOf = ({ name, deleted }: Party): string => (deleted ? words.formerMember : name);

  async function* section<Item>(
    title: string,
    items: AsyncIterable<Item>,
    show: (item: Item) => string[] | AsyncIterable<string>,
  ): AsyncGenerator<string> {
    yield tag('h2', title);
    let isEmpty = true;
    for await (const item of items) {
      isEmpty = false;
      yield* show(item);
    }
    if (isEmpty) yield tag('p', words.none);
  }

  yield `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width">${tag('title', words.title)}<style>${STYLE}</style>\n`;
  yield tag('h1', words.title) + tag('p', profile.name, profile.email, `${words.joined} ${when(profile)}`);
  yield tag('small', words.intro);
  yield* section(words.announces, records.announces, (post) => [
    tag('h3', post.title),
    tag('small', when(post), `${post.postal_code} ${post.city}`, post.country),
    tag('p', post.description),
    ...post.images.map(photo),
  ]);
  yield* section(words.conversations, records.conversations, async function* (conversation) {
    const other = nameOf(conversation.with);
    yield tag('h3', conversation.announce.title, other);
    for await (const message of conversation.messages) {
      yield tag('small', message.sender_id === profile.id ? profile.name : other, when(message));
      yield tag('p', message.content) + (message.image ? photo(message.image) : '');
    }
  });
  yield* section(words.blocks, records.blocks, (block) => [tag('p', nameOf(block.member), when(block))]);
  yield* section(words.reports, records.reports, (report) => [
    tag('small', report.subject.title, when(report)),
    tag('p', report.reason),
  ]);
  yield* section(words.contact, records.contact_submissions, (sent) => [
    tag('small', when(sent)),
    tag('p', sent.message),
  ]);
}
