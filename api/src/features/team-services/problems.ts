import { problem } from '../../http/problems';

export const UNKNOWN_SERVICE = problem(
  'unknown_service',
  404,
  'Ce site n’a aucun service de ce nom.',
  'This site has no service of that name.',
);

export const SERVICE_UNAVAILABLE = problem(
  'service_unavailable',
  503,
  'Cette partie du site est momentanément indisponible : réessayez.',
  'This part of the site is unavailable for the moment: please try again.',
);

// The answer keeps the service's own status.
export const SERVICE_REFUSED = problem(
  'service_refused',
  400,
  'Cette demande a été refusée.',
  'This request was refused.',
);
