import { profileRoutes } from './profile-routes';
import { accountRoutes } from './routes';

export const ACCOUNT_ROUTES = [accountRoutes, profileRoutes];
