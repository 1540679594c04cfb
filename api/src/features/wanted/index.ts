import type { Feature } from '../../services/feature';
import { wantedRoutes } from './routes';

export const wantedFeature: Feature = { routes: [wantedRoutes] };
