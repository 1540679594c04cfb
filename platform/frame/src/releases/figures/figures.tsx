import type { ReleaseHealth } from '@bouture/shared/registry';
import { Cluster, Stack } from '@bouture/shared/ui';
import { use, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ReleaseBadge } from '../badges';
import { Code, Subtitle } from '../text-styles';
import { CommonErrors } from './common-errors';
import { Comparison } from './comparison';
import { HourCharts } from './hour-charts';
import { endOf, hoursUntil, PeriodContext } from './hours';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5) var(--space-7);

  @media (min-width: 1000px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

export function Figures({ releases, isOnSite }: { releases: ReleaseHealth[]; isOnSite: boolean }): ReactNode {
  const { now, length } = use(PeriodContext);
  const end = endOf(releases, now);
  return (
    <Columns>
      <Comparison releases={releases} isOnSite={isOnSite} />
      <Stack $gap={5}>
        {releases.map((release) => (
          <Stack key={release.version} $gap={2}>
            {releases.length > 1 && (
              <Subtitle>
                <Cluster as="span" $gap={2}>
                  <ReleaseBadge release={release} /> <Code>{release.version}</Code>
                </Cluster>
              </Subtitle>
            )}
            <HourCharts hours={hoursUntil(release, end, length)} />
            <CommonErrors errors={release.errors} />
          </Stack>
        ))}
      </Stack>
    </Columns>
  );
}
