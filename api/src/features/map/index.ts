import type { Feature } from '../../services/feature';
import { mapRoutes } from './routes';

export const mapFeature: Feature = { routes: [mapRoutes] };
