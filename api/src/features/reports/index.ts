import type { Feature } from '../../services/feature';
import { reportedConversationRoutes } from './conversation-routes';
import { dropCopies, isReported, photosInOpenReports } from './evidence';
import { reportsPersonalData } from './personal-data';
import { evidenceRoutes } from './picture-routes';
import { reportsOfPosts } from './post-reports';
import { reportRoutes } from './routes';

export const reportsFeature: Feature = {
  routes: [reportRoutes, reportedConversationRoutes],
  pictureRoutes: [evidenceRoutes],
  personalData: reportsPersonalData,
  keptPhotos: photosInOpenReports,
  onErasingPost: dropCopies,
  reportsOfPosts,
  holdsConversation: isReported,
};
