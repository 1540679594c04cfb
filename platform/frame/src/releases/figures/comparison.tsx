import { FAULT_KINDS, VITALS, type ReleaseHealth, type Vital } from '@bouture/shared/registry';
import { Badge, Cluster, DateText, media, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { ReleaseBadge } from '../badges';
import { canBeOpened, ReleaseLinks } from '../release-links';
import { Code, Remark } from '../text-styles';
import { Table } from './table';

/** The Core Web Vitals' limits: good up to the first, poor past the second. */
const LIMITS: Record<Vital, [number, number]> = { LCP: [2500, 4000], INP: [200, 500], CLS: [0.1, 0.25] };
const RATING_TONES = { good: 'success', fair: 'warning', poor: 'error' } as const;

/** On a phone, the label of two releases takes a line of its own, so that they still stand side by side. */
const SideBySide = styled(Table)`
  b {
    font-weight: 650;
  }

  @media ${media.mobile} {
    tr {
      display: grid;
      grid-template-columns: 1fr 1fr;
      padding-block: var(--space-2);
    }
    th,
    td {
      padding-block: 0;
    }
    tr > :first-child:not(:nth-last-child(2)) {
      grid-column: 1 / -1;
    }
  }
`;

function FaultCount({ count, views }: { count: number; views: number }): ReactNode {
  const { formatNumber } = useIntl();
  if (count === 0) return '0';
  return (
    <>
      <b>{formatNumber(count)}</b>{' '}
      {views > 0 && (
        <Remark>({formatNumber(count / views, { style: 'percent', maximumSignificantDigits: 2 })})</Remark>
      )}
    </>
  );
}

function Measure({ vital, value }: { vital: Vital; value: number | undefined }): ReactNode {
  const { formatMessage, formatNumber } = useIntl();
  if (value === undefined) return <Remark>{formatMessage({ id: 'rating.none' })}</Remark>;
  const [good, fair] = LIMITS[vital];
  const rating = value <= good ? 'good' : value <= fair ? 'fair' : 'poor';
  return (
    <Cluster $gap={2}>
      {formatNumber(value, vital === 'CLS' ? {} : { style: 'unit', unit: 'millisecond' })}{' '}
      <Badge tone={RATING_TONES[rating]}>{formatMessage({ id: `rating.${rating}` })}</Badge>
    </Cluster>
  );
}

export function Comparison({
  releases,
  isOnSite,
}: {
  releases: ReleaseHealth[];
  isOnSite: boolean;
}): ReactNode {
  const { formatMessage, formatNumber } = useIntl();
  const row = (label: string, cell: (release: ReleaseHealth) => ReactNode): ReactNode => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {releases.map((release) => (
        <td key={release.version}>{cell(release)}</td>
      ))}
    </tr>
  );
  return (
    <SideBySide>
      <thead>
        <tr>
          <td />
          {releases.map((release) => (
            <th key={release.version} scope="col">
              <Stack $gap={1}>
                <ReleaseBadge release={release} /> <Code>{release.version}</Code>
              </Stack>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(formatMessage({ id: 'figure.views' }), ({ counts }) => (
          <b>{formatNumber(counts.views)}</b>
        ))}
        {FAULT_KINDS.map((kind) =>
          row(formatMessage({ id: `figure.${kind}` }), ({ counts }) => (
            <FaultCount count={counts[kind]} views={counts.views} />
          )),
        )}
        {VITALS.map((vital) =>
          row(formatMessage({ id: `figure.${vital}` }), ({ vitals }) => (
            <Measure vital={vital} value={vitals[vital]} />
          )),
        )}
        {row(formatMessage({ id: 'figure.published' }), ({ published_at, commit }) => (
          <Remark as="div">
            <DateText value={published_at} dateStyle="medium" time />
            {commit && <div>{formatMessage({ id: 'list.commit' }, { commit })}</div>}
          </Remark>
        ))}
        {releases.some((release) => canBeOpened(release, isOnSite)) &&
          row(
            formatMessage({ id: 'figure.links' }),
            (release) => canBeOpened(release, isOnSite) && <ReleaseLinks release={release} />,
          )}
      </tbody>
    </SideBySide>
  );
}
