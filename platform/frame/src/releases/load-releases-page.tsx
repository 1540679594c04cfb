import type { Registry } from '@bouture/shared/registry';
import { ErrorState } from '@bouture/shared/ui';
import type { ComponentType, ReactNode } from 'react';

function NotLoaded(): ReactNode {
  return (
    <main>
      <ErrorState onRetry={() => location.reload()} />
    </main>
  );
}

/** In a chunk of its own, which a remote that is opened standalone does not wait for. */
export function loadReleasesPage(): Promise<ComponentType<{ registry: Registry }>> {
  return import(/* webpackChunkName: 'releases' */ './releases-page').then(
    (module) => module.default,
    () => NotLoaded,
  );
}
