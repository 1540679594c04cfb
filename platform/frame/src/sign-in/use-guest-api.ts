import { createApiClient } from '@bouture/shared/host';
import { useLanguage, type Api } from '@bouture/shared/runtime';

/** A client of its own, which the API's mode does not reach, and whose refusals end no session. */
export function useGuestApi(): Api {
  const [language] = useLanguage();
  return createApiClient({
    origin: location.origin,
    fetch: (request) => fetch(request),
    token: () => null,
    language: () => language,
    onRefused: () => undefined,
  });
}
