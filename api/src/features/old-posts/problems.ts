import { problem } from '../../http/problems';

export const OUTDATED_LINK = problem(
  'outdated_link',
  422,
  'Ce lien ne sert plus\u00a0: l’annonce a changé depuis. Retrouvez-la dans votre profil.',
  'This link no longer works: the post has changed since. You will find it in your profile.',
);
