import { ApiError, type Api } from '@bouture/shared/runtime';
import type { AttemptOutcome } from '../contract';
import { withQuery } from './with-query';

/** No answer came, or a proxy's: the server may have stored the request all the same. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

/** Asks whether the `POST` to `route` that carried this Idempotency-Key was stored. */
export function findAttempt<Result>(
  api: Api,
  route: string,
  key: string,
  signal?: AbortSignal,
): Promise<AttemptOutcome<Result>> {
  return api.get<AttemptOutcome<Result>>(withQuery('/attempts', { route, key }), { signal });
}
