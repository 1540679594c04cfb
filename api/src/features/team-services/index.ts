import { ApiError } from '../../http/api-error';
import type { Feature, Routes } from '../../services/feature';
import { forwardToServices } from './forward';
import { UNKNOWN_SERVICE } from './problems';

const routes: Routes = (api, { settings }, done) => {
  api.register(forwardToServices(settings.teamServices));
  api.all('/services/*', { config: { access: 'public' }, schema: { hide: true } }, () => {
    throw new ApiError(UNKNOWN_SERVICE);
  });
  done();
};

export const teamServicesFeature: Feature = { routes: [routes] };
