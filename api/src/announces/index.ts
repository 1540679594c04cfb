import { placeRoutes } from '../places/routes';
import { postingRoutes } from './posting-routes';
import { reviewRoutes } from './review-routes';
import { announceRoutes } from './routes';

export const ANNOUNCE_ROUTES = [announceRoutes, postingRoutes, reviewRoutes, placeRoutes];
