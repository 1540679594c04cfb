import { eq } from 'drizzle-orm';
import type { Feature } from '../../services/feature';
import { translated } from '../../http/language';
import { pushSubscriptions } from '../../services/web-push/tables';
import { notificationRoutes } from './routes';

export const notificationsFeature: Feature = {
  routes: [notificationRoutes],
  labels: { endpoint: translated('Notifications', 'Notifications') },
  rules: {
    service: translated(
      'Ce navigateur passe par un service que nous ne connaissons pas.',
      'This browser uses a service that we do not know.',
    ),
  },
  personalData: {
    tables: {
      push_subscriptions: {
        export: { leftOut: 'The secret address and keys of a browser.' },
        deletion: 'erased',
      },
    },
    async erase(tx, { id }) {
      await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.userId, id));
    },
  },
};
