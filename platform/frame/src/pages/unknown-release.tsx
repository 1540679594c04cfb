import { releaseUrl, SHELL, type Registry } from '@bouture/shared/registry';
import { Logo, Page, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Choice } from '../choice';

export function UnknownRelease({ registry }: { registry: Registry }): ReactNode {
  const { formatMessage } = useIntl();
  const remotes = Object.entries(registry.apps).filter(([app]) => app !== SHELL);
  return (
    <main>
      <Page
        narrow
        actions={<Logo />}
        title={formatMessage({ id: 'unknown.title' })}
        lead={formatMessage({ id: 'unknown.lead' })}
      >
        <Stack $gap={2}>
          {remotes.map(([app, { version }]) => (
            <Choice key={app} as="a" href={releaseUrl(app, version, 'standalone/')}>
              <strong>{app}</strong> <small>{version}</small>
            </Choice>
          ))}
        </Stack>
      </Page>
    </main>
  );
}
