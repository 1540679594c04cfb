import type { Feature } from '../../services/feature';
import { followAvailability } from './adoptions';
import { trustPersonalData } from './personal-data';
import { trustRoutes } from './routes';

export const trustFeature: Feature = {
  routes: [trustRoutes],
  onAvailability: followAvailability,
  personalData: trustPersonalData,
};
