import { alertSchema } from '@bouture/shared/contract/schemas';
import { eq } from 'drizzle-orm';
import { translated } from '../../http/language';
import { exportedTime, exportSection, type PersonalData } from '../accounts/personal-data';
import { alertsOf, matchesOf, present } from './queries';
import { alertMailings, alertMatches, alerts } from './tables';

const alertsSection = exportSection({
  key: 'alerts',
  title: translated('Alertes', 'Alerts'),
  schema: alertSchema.extend({ created_at: exportedTime }),
  async *read(db, { id }) {
    for (const alert of await alertsOf(db, id)) yield { ...present(alert), created_at: alert.createdAt };
  },
  show: (alert, { tag, when }) => [
    tag(
      'p',
      ...[alert.q, alert.category, alert.near, alert.radius_km && `${alert.radius_km} km`]
        .filter(Boolean)
        .map(String),
      when(alert),
    ),
  ],
});

export const alertsPersonalData: PersonalData = {
  tables: {
    alerts: { export: { as: 'alerts' }, deletion: 'erased' },
    alert_mailings: { export: { leftOut: 'Only spaces out the member’s mails.' }, deletion: 'erased' },
  },
  sections: [alertsSection],
  async erase(tx, { id }) {
    await tx.delete(alertMatches).where(matchesOf(tx, id));
    for (const table of [alerts, alertMailings]) await tx.delete(table).where(eq(table.userId, id));
  },
};
