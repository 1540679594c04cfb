import { and, isNotNull, lt, notInArray } from 'drizzle-orm';
import { emailLinks, sessions } from '../../auth/tables';
import { translated } from '../../http/language';
import type { Feature } from '../../services/feature';
import { queuedMails } from '../../services/mail/tables';
import { dataRoutes } from './data-routes';
import { accountPersonalData } from './deletion';
import { passwordRoutes } from './password-routes';
import { PASSWORD_RULES } from './passwords';
import { profileRoutes } from './profile-routes';
import { accountRoutes } from './routes';
import { unsubscribeRoutes } from './unsubscribe';

export const accountsFeature: Feature = {
  routes: [accountRoutes, profileRoutes, passwordRoutes, dataRoutes, unsubscribeRoutes],
  labels: {
    password: translated('Mot de passe', 'Password'),
    current_password: translated('Mot de passe actuel', 'Current password'),
  },
  rules: PASSWORD_RULES,
  personalData: accountPersonalData,
  async removeExpired(db) {
    await db.delete(sessions).where(lt(sessions.expiresAt, new Date()));
    // A mail that still waits will renew its link as it leaves. A null in the list would match no link at all.
    const waiting = db
      .select({ userId: queuedMails.userId })
      .from(queuedMails)
      .where(isNotNull(queuedMails.userId));
    await db
      .delete(emailLinks)
      .where(and(lt(emailLinks.expiresAt, new Date()), notInArray(emailLinks.userId, waiting)));
  },
};
