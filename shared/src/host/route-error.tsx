import type { ReactNode } from 'react';
import { useRevalidator, useRouteError } from 'react-router-dom';
import type { Registry } from '../registry';
import { RouteFallback, ServerError } from '../ui';
import { RemoteUnavailableError } from './remotes';

const REGISTRY_TIMEOUT_MS = 2000;

async function registryHasChanged(known: Registry | undefined): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(REGISTRY_TIMEOUT_MS);
    const response = await fetch('/registry.json', { cache: 'no-cache', signal });
    return response.ok && JSON.stringify(await response.json()) !== JSON.stringify(known);
  } catch {
    return false;
  }
}

/** The server-error page for a remote that cannot be had; the router's fallback for a page that throws. */
export function RouteError(): ReactNode {
  const error = useRouteError();
  const { revalidate, state } = useRevalidator();
  if (!(error instanceof RemoteUnavailableError)) return <RouteFallback error={error} />;

  // The cure may be a release that this tab has not heard of.
  const retry = async (): Promise<void> => {
    if (await registryHasChanged(window.boutureBoot?.registry)) location.reload();
    else await revalidate();
  };
  return <ServerError onRetry={() => void retry()} loading={state === 'loading'} />;
}
