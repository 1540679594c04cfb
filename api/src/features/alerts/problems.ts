import { MAX_ALERTS } from '@bouture/shared/contract';
import { problem } from '../../http/problems';

export const TOO_MANY_ALERTS = problem(
  'too_many_alerts',
  422,
  `Vous avez déjà ${MAX_ALERTS} alertes\u00a0: supprimez-en une dans votre profil.`,
  `You have ${MAX_ALERTS} alerts already: delete one in your profile.`,
);
