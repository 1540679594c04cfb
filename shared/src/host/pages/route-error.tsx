import type { ReactNode } from 'react';
import { useMatches, useRevalidator, useRouteError } from 'react-router-dom';
import { RouteFallback, ServerError } from '../../ui';
import { Failure } from './failure';
import type { RouteHandle } from './remote-routes';
import { RemoteUnavailableError } from '../remotes/remotes';
import { tryAgain } from '../remotes/try-again';

/** The server-error page for a remote that cannot be had; the router's fallback for a page that throws. */
export function RouteError({ ofHost }: { ofHost?: boolean }): ReactNode {
  const error = useRouteError();
  const { revalidate, state } = useRevalidator();
  const handle = useMatches().at(-1)?.handle as RouteHandle | undefined;
  return (
    <Failure app={ofHost ? undefined : handle?.app} error={error}>
      {error instanceof RemoteUnavailableError ? (
        <ServerError onRetry={() => void tryAgain(error.app, revalidate)} loading={state === 'loading'} />
      ) : (
        <RouteFallback error={error} />
      )}
    </Failure>
  );
}
