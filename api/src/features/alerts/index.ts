import type { Feature } from '../../services/feature';
import { alertsPersonalData } from './personal-data';
import { pauseAlerts, rereadAlerts } from './queries';
import { alertRoutes } from './routes';
import { alerts } from './tables';
import { sendAlerts } from './telling';

export const alertsFeature: Feature = {
  routes: [alertRoutes],
  jobs: [{ name: 'send-alerts', every: 0, run: sendAlerts }],
  mailingLists: { alerts: pauseAlerts },
  rereading: { table: alerts, reread: rereadAlerts },
  personalData: alertsPersonalData,
};
