import { ANNOUNCEMENTS_PATH, type Announce } from '@bouture/shared/contract';
import type { Letter } from '../../services/mail/mail';

type Post = Pick<Announce, 'kind' | 'title'>;

export function adoptedMail({ kind, title }: Post, url: string): Letter {
  const isOffer = kind === 'offer';
  return {
    fr: {
      subject: isOffer
        ? `Vous avez adopté «\u00a0${title}\u00a0»`
        : `Vous avez répondu à la recherche «\u00a0${title}\u00a0»`,
      paragraphs: [
        'La plante a changé de mains. Si tout s’est bien passé, vous pouvez dire merci depuis la conversation.',
      ],
      link: { label: 'Ouvrir la conversation', url },
    },
    en: {
      subject: isOffer ? `You have adopted “${title}”` : `You have answered the request “${title}”`,
      paragraphs: [
        'The plant has changed hands. If all went well, you can say thank you from the conversation.',
      ],
      link: { label: 'Open the conversation', url },
    },
  };
}

/** It does not say to whom. */
export function goneMail({ kind, title }: Post, siteUrl: string): Letter {
  const isOffer = kind === 'offer';
  const url = siteUrl + ANNOUNCEMENTS_PATH + (isOffer ? '' : '?kind=wanted');
  return {
    fr: {
      subject: isOffer
        ? `«\u00a0${title}\u00a0» a été donnée`
        : `La recherche «\u00a0${title}\u00a0» a abouti`,
      paragraphs: [
        `Vous aviez écrit à propos de «\u00a0${title}\u00a0». ${isOffer ? 'Cette plante a trouvé un autre foyer.' : 'Cette plante a été trouvée.'}`,
      ],
      link: { label: 'Voir les autres annonces', url },
    },
    en: {
      subject: isOffer ? `“${title}” has gone` : `The request “${title}” is fulfilled`,
      paragraphs: [
        `You wrote about “${title}”. ${isOffer ? 'This plant has been given to someone else.' : 'This plant has been found.'}`,
      ],
      link: { label: 'See the other posts', url },
    },
  };
}
