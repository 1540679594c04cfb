import { plantPath, PROFILE_PATH, type Announce } from '@bouture/shared/contract';
import { translated, type Translated } from '../../http/language';
import type { Letter } from '../../services/mail/mail';

type Post = Pick<Announce, 'id' | 'title' | 'city'>;

const MOST_LISTED = 30;

export function alertSentence(posts: Post[]): Translated {
  const { title, city } = posts[0] ?? { title: '', city: '' };
  return posts.length === 1
    ? translated(`Votre alerte\u00a0: «\u00a0${title}\u00a0», ${city}`, `Your alert: “${title}”, ${city}`)
    : translated(
        `${posts.length} nouvelles annonces pour vos alertes`,
        `${posts.length} new posts for your alerts`,
      );
}

export function alertMail(posts: Post[], siteUrl: string, unsubscribe: string): Letter {
  const subject = alertSentence(posts);
  const links = posts
    .slice(0, MOST_LISTED)
    .map(({ id, title, city }) => ({ label: `${title} – ${city}`, url: siteUrl + plantPath(id) }));
  const more = posts.length - links.length;
  const profile = siteUrl + PROFILE_PATH;
  return {
    fr: {
      subject: subject.fr,
      paragraphs: [
        'Du nouveau pour une recherche que vous avez enregistrée\u00a0:',
        ...links,
        ...(more > 0 ? [`Et ${more} de plus sur le site.`] : []),
        { label: 'Arrêter toutes mes alertes', url: unsubscribe },
      ],
      link: { label: 'Gérer mes alertes', url: profile },
      unsubscribe,
    },
    en: {
      subject: subject.en,
      paragraphs: [
        'There is news for a search that you saved:',
        ...links,
        ...(more > 0 ? [`And ${more} more on the site.`] : []),
        { label: 'Stop all my alerts', url: unsubscribe },
      ],
      link: { label: 'Manage my alerts', url: profile },
      unsubscribe,
    },
  };
}
