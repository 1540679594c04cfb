import type { ReleaseHealth } from '@bouture/shared/registry';
import { Cluster, DateText } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { ReleaseBadge } from './badges';
import { Disclosure } from './disclosure';
import { Figures } from './figures/figures';
import { faultsIn } from './figures/hours';
import { canBeOpened, ReleaseLinks } from './release-links';
import { Code, Remark, Rows } from './text-styles';

const Facts = styled(Cluster)`
  align-items: baseline;
  row-gap: var(--space-1);
`;

function Dates({ release }: { release: ReleaseHealth }): ReactNode {
  const { formatMessage } = useIntl();
  return (['published_at', 'rolled_back_at', 'expires_at'] as const).map((event) => {
    const value = release[event];
    const date = value && <DateText key={event} value={value} dateStyle="medium" time />;
    return date && <Remark key={event}>{formatMessage({ id: `list.${event}` }, { date })}</Remark>;
  });
}

export function ReleaseList({
  releases,
  isOnSite,
}: {
  releases: ReleaseHealth[];
  isOnSite: boolean;
}): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Rows>
      {releases.map((release) => {
        const { version, preview, commit, counts } = release;
        const totals = { views: counts.views, faults: faultsIn(counts) };
        return (
          <li key={preview ?? version}>
            <Cluster $gap={2} $justify="space-between">
              <Facts>
                <ReleaseBadge release={release} />
                {preview && <strong translate="no">{preview}</strong>}
                <Code>{version}</Code>
                {commit && <Remark>{formatMessage({ id: 'list.commit' }, { commit })}</Remark>}
                <Dates release={release} />
              </Facts>
              {canBeOpened(release, isOnSite) && <ReleaseLinks release={release} />}
            </Cluster>
            {totals.views + totals.faults > 0 && (
              <Disclosure label={formatMessage({ id: 'figures.totals' }, totals)}>
                <Figures releases={[release]} isOnSite={isOnSite} />
              </Disclosure>
            )}
          </li>
        );
      })}
    </Rows>
  );
}
