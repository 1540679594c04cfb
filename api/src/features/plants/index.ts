import type { Feature } from '../../services/feature';
import { PLANT_CHOICE_WORDS } from './choice';
import { plantRoutes } from './routes';

export const plantsFeature: Feature = {
  routes: [plantRoutes],
  ...PLANT_CHOICE_WORDS,
};
