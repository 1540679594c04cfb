import { problem } from '../../http/problems';

export const NOT_A_SUITOR = problem(
  'not_a_suitor',
  422,
  'Choisissez parmi les membres qui vous ont écrit à propos de cette annonce.',
  'Choose among the members who wrote to you about this post.',
);
