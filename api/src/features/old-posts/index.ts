import type { Feature } from '../../services/feature';
import { MINUTE } from '../../system/durations';
import { tendOldPosts } from './ageing';
import { answerRoutes } from './routes';

export const oldPostsFeature: Feature = {
  routes: [answerRoutes],
  jobs: [{ name: 'tend-old-posts', every: 10 * MINUTE, run: tendOldPosts }],
};
