import { ANSWER_PATH, POST_AGE, PROFILE_PATH, type Announce } from '@bouture/shared/contract';
import type { Letter, Paragraph } from '../../services/mail/mail';

type Post = Pick<Announce, 'id' | 'kind' | 'title'> & { token: string };
type Answers = Record<Post['kind'], [yes: string, no: string]>;

const FRENCH: Answers = {
  offer: ['Oui, elle est toujours à donner', 'Non, elle est donnée'],
  wanted: ['Oui, je cherche toujours', 'Non, j’ai trouvé'],
};
const ENGLISH: Answers = {
  offer: ['Yes, it is still there', 'No, it is given'],
  wanted: ['Yes, I am still looking', 'No, I have found one'],
};

export function stillThereMail(posts: Post[], siteUrl: string): Letter {
  const questions = (answers: Answers): Paragraph[] =>
    posts.flatMap(({ id, kind, title, token }) => [
      title,
      { label: answers[kind][0], url: `${siteUrl}${ANSWER_PATH}?post=${id}&answer=yes&token=${token}` },
      { label: answers[kind][1], url: `${siteUrl}${ANSWER_PATH}?post=${id}&answer=no&token=${token}` },
    ]);
  const title = posts.length === 1 ? posts[0]?.title : undefined;
  const url = siteUrl + PROFILE_PATH;
  return {
    fr: {
      subject: title
        ? `«\u00a0${title}\u00a0» est-elle toujours d’actualité\u00a0?`
        : 'Vos annonces sont-elles toujours d’actualité\u00a0?',
      paragraphs: [
        `Un clic suffit pour répondre. Sans réponse sous ${POST_AGE.answerDays}\u00a0jours, une annonce quitte la liste\u00a0; vous pourrez l’y remettre.`,
        ...questions(FRENCH),
      ],
      link: { label: 'Gérer mes annonces', url },
    },
    en: {
      subject: title ? `Is “${title}” still current?` : 'Are your posts still current?',
      paragraphs: [
        `One click answers. With no answer in ${POST_AGE.answerDays} days, a post leaves the list; you can put it back.`,
        ...questions(ENGLISH),
      ],
      link: { label: 'Manage my posts', url },
    },
  };
}
