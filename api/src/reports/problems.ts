import { problem } from '../http/problem';

export const REPORT_PROBLEMS = {
  own_announce_report: problem(
    422,
    'Vous ne pouvez pas signaler votre propre annonce.',
    'You cannot report your own post.',
  ),
  moderator_not_suspendable: problem(
    422,
    'Ce membre fait partie de la modération\u00a0: pour le suspendre, l’administration du site doit d’abord lui retirer ce rôle.',
    'This member is a moderator: the site’s operator must revoke that role before they can be suspended.',
  ),
};
