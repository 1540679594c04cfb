import { plantPath, PROFILE_PATH, type Announce, type AnnounceStatus } from '@bouture/shared/contract';
import type { Letter } from '../../services/mail/mail';

function acceptedMail({ id, title }: Announce, siteUrl: string): Letter {
  const url = `${siteUrl}${plantPath(id)}`;
  return {
    fr: {
      subject: 'Votre annonce est acceptée',
      paragraphs: [
        `La modération a accepté votre annonce «\u00a0${title}\u00a0».`,
        'Quand la plante aura trouvé un foyer, pensez à la marquer comme réservée, puis comme donnée.',
      ],
      link: { label: 'Voir mon annonce', url },
    },
    en: {
      subject: 'Your post is accepted',
      paragraphs: [
        `A moderator has accepted your post “${title}”.`,
        'Once the plant has found a home, remember to mark it as reserved, then as given.',
      ],
      link: { label: 'See my post', url },
    },
  };
}

function rejectedMail(
  { title, rejection_reason: reason }: Announce,
  wasPublic: boolean,
  siteUrl: string,
): Letter {
  const url = `${siteUrl}${PROFILE_PATH}`;
  return {
    fr: {
      subject: `Votre annonce a été ${wasPublic ? 'retirée' : 'refusée'}`,
      paragraphs: [
        `La modération a ${wasPublic ? 'retiré' : 'refusé'} votre annonce «\u00a0${title}\u00a0».`,
        ...(reason ? [`Motif\u00a0: ${reason}`] : []),
        'Vous pouvez la modifier\u00a0: elle sera alors relue.',
      ],
      link: { label: 'Gérer mes annonces', url },
    },
    en: {
      subject: `Your post was ${wasPublic ? 'taken down' : 'rejected'}`,
      paragraphs: [
        `A moderator has ${wasPublic ? 'taken down' : 'rejected'} your post “${title}”.`,
        ...(reason ? [`Reason: ${reason}`] : []),
        'You can edit it, and it will be reviewed again.',
      ],
      link: { label: 'Manage my posts', url },
    },
  };
}

export function deletionMail(title: string, reason: string | undefined, siteUrl: string): Letter {
  const url = `${siteUrl}${PROFILE_PATH}`;
  return {
    fr: {
      subject: 'Votre annonce a été supprimée',
      paragraphs: [
        `La modération a supprimé définitivement votre annonce «\u00a0${title}\u00a0» et ses photos.`,
        ...(reason ? [`Motif\u00a0: ${reason}`] : []),
      ],
      link: { label: 'Gérer mes annonces', url },
    },
    en: {
      subject: 'Your post was deleted',
      paragraphs: [
        `A moderator has deleted your post “${title}” and its photos for good.`,
        ...(reason ? [`Reason: ${reason}`] : []),
      ],
      link: { label: 'Manage my posts', url },
    },
  };
}

/** What the owner is told of a decision on a post whose status was `before`. */
export function decisionMail(post: Announce, before: AnnounceStatus, siteUrl: string): Letter {
  return post.status === 'accepted'
    ? acceptedMail(post, siteUrl)
    : rejectedMail(post, before === 'accepted', siteUrl);
}

/** For the moderators. */
export function bannedPostsMail(posts: Pick<Announce, 'id' | 'title'>[], siteUrl: string): Letter {
  const list = posts.map(({ id, title }) => ({ label: title, url: siteUrl + plantPath(id) }));
  return {
    fr: {
      subject: 'Des annonces publiées citent une plante interdite',
      paragraphs: [
        'Ces annonces citent une plante envahissante dont l’échange est interdit. Elles restent en ligne\u00a0: à vous de les vérifier, et de les retirer s’il le faut.',
        ...list,
      ],
    },
    en: {
      subject: 'Published posts name a banned plant',
      paragraphs: [
        'These posts name an invasive plant that may not be exchanged. They are still online: please check them, and take them down if need be.',
        ...list,
      ],
    },
  };
}
