import { dataRoutes } from './data-routes';
import { passwordRoutes } from './password-routes';
import { profileRoutes } from './profile-routes';
import { accountRoutes } from './routes';

export const ACCOUNT_ROUTES = [accountRoutes, profileRoutes, passwordRoutes, dataRoutes];
