import { accountsFeature } from './features/accounts';
import { alertsFeature } from './features/alerts';
import { announcesFeature } from './features/announces';
import { articlesFeature } from './features/articles';
import { attemptsFeature } from './features/attempts';
import { chatFeature } from './features/chat';
import { contactFeature } from './features/contact';
import { crawlersFeature } from './features/crawlers';
import { digestFeature } from './features/digest';
import { eventsFeature } from './features/events';
import { mapFeature } from './features/map';
import { membersFeature } from './features/members';
import { notificationsFeature } from './features/notifications';
import { oldPostsFeature } from './features/old-posts';
import { picturesFeature } from './features/pictures';
import { placesFeature } from './features/places';
import { plantsFeature } from './features/plants';
import { realtimeFeature } from './features/realtime';
import { reportsFeature } from './features/reports';
import { siteFeature } from './features/site';
import { statusFeature } from './features/status';
import { teamServicesFeature } from './features/team-services';
import { trustFeature } from './features/trust';
import { wantedFeature } from './features/wanted';
import type { Feature } from './services/feature';

/**
 * A feature imports only those before it: lint reads the order from this list. Hooks are called in this order too,
 * and the export of an account lists its sections in it.
 */
export const FEATURES: readonly Feature[] = [
  picturesFeature,
  realtimeFeature,
  accountsFeature,
  notificationsFeature,
  siteFeature,
  placesFeature,
  plantsFeature,
  announcesFeature,
  oldPostsFeature,
  mapFeature,
  crawlersFeature,
  chatFeature,
  alertsFeature,
  wantedFeature,
  trustFeature,
  reportsFeature,
  membersFeature,
  articlesFeature,
  eventsFeature,
  contactFeature,
  attemptsFeature,
  digestFeature,
  teamServicesFeature,
  statusFeature,
];
