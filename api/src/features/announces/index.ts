import { eq } from 'drizzle-orm';
import { translated } from '../../http/language';
import type { Feature } from '../../services/feature';
import { PLANT_CHOICE_WORDS } from '../plants/choice';
import { exposureOfPhoto } from './exposure';
import { POST_LABELS } from './fields';
import { postsPersonalData } from './personal-data';
import { postingRoutes } from './posting-routes';
import { postsRereading } from './rereading';
import { reviewRoutes } from './review-routes';
import { announceRoutes } from './routes';
import { announces } from './tables';

export const announcesFeature: Feature = {
  routes: [announceRoutes, postingRoutes, reviewRoutes],
  labels: { ...POST_LABELS, ...PLANT_CHOICE_WORDS.labels, images: translated('Photos', 'Photos') },
  rules: PLANT_CHOICE_WORDS.rules,
  rereading: postsRereading,
  personalData: postsPersonalData,
  exposureOf: exposureOfPhoto,
  countForUser: async (db, userId) => ({
    announces_count: await db.$count(announces, eq(announces.userId, userId)),
  }),
};
