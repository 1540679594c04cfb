import { comparedReleases, type AppHealth } from '@bouture/shared/registry';
import { Cluster, media, Notice, Panel, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { AppBadge } from './badges';
import { CanaryNotice } from './canary-notice';
import { Disclosure } from './disclosure';
import { Figures } from './figures/figures';
import { History } from './history';
import { ReleaseList } from './release-list';
import { Code, Subtitle } from './text-styles';

const Frame = styled(Panel)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);

  @media ${media.mobile} {
    padding: var(--space-4);
  }
`;

export function AppPanel({ health }: { health: AppHealth }): ReactNode {
  const { formatMessage } = useIntl();
  const { app, releases, alarm, history } = health;
  const compared = comparedReleases(health);
  const isOnSite = compared[0]?.status === 'live';
  const others = releases.filter((release) => !compared.includes(release));
  const upcoming = others.filter(({ status }) => status === 'candidate' || status === 'preview');
  const earlier = others.filter((release) => !upcoming.includes(release));
  return (
    <Frame as="section" id={`app-${app}`} aria-label={app} tabIndex={-1}>
      <Cluster>
        <h2 translate="no">{app}</h2>
        <AppBadge health={health} />
      </Cluster>
      {alarm && (
        <Notice tone="error" title={formatMessage({ id: 'alarm.title' })}>
          {formatMessage(
            { id: 'alarm.text' },
            { command: <Code key="command">bouture rollback {app}</Code> },
          )}
        </Notice>
      )}
      <CanaryNotice health={health} />
      {compared.length > 0 && <Figures releases={compared} isOnSite={isOnSite} />}
      {upcoming.length > 0 && (
        <Stack $gap={2}>
          <Subtitle>{formatMessage({ id: 'list.upcoming' })}</Subtitle>
          <ReleaseList releases={upcoming} isOnSite={isOnSite} />
        </Stack>
      )}
      <div>
        <History entries={history} />
        {earlier.length > 0 && (
          <Disclosure label={formatMessage({ id: 'list.earlier' }, { count: earlier.length })}>
            <ReleaseList releases={earlier} isOnSite={isOnSite} />
          </Disclosure>
        )}
      </div>
    </Frame>
  );
}
