import type { Feature } from '../../services/feature';
import { crawlerRoutes } from './routes';

/** What search engines and messengers ask of posts, beside their pages. */
export const crawlersFeature: Feature = {
  routes: [crawlerRoutes],
};
