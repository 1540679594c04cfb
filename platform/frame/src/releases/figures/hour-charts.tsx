import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Disclosure } from '../disclosure';
import { Remark } from '../text-styles';
import type { Hour } from './hours';
import { Table } from './table';

const SERIES = { views: 'var(--color-leaf-bright)', faults: 'var(--color-terracotta)' };
const HEIGHT = 44;
/** One fault among thousands still shows. */
const LEAST_BAR = 2;
/** A chart reaches at least this share of the busiest hour's views, so that a stray fault does not fill it. */
const LEAST_SCALE = 0.1;

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  gap: var(--space-3) var(--space-5);

  svg {
    display: block;
    width: 100%;
    margin-top: var(--space-1);
    border-bottom: 1px solid var(--color-line-strong);
  }
`;

const Ends = styled(Remark)`
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);

  b {
    color: var(--color-ink);
    font-weight: 600;
  }
`;

const NoCharts = styled.p`
  padding: var(--space-6) var(--space-4);
  border-radius: var(--radius-md);
  background: var(--color-paper);
  color: var(--color-ink-soft);
  font-size: var(--text-sm);
  text-align: center;
`;

function useHourName(): (start: number | undefined) => string {
  const { formatDate } = useIntl();
  return (start) => formatDate(start, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
}

function Bars({ hours, series }: { hours: Hour[]; series: keyof typeof SERIES }): ReactNode {
  const { formatMessage, formatNumber } = useIntl();
  const nameOf = useHourName();
  const values = hours.map((hour) => hour[series]);
  const peak = Math.max(...values);
  const top = Math.max(peak, ...hours.map(({ views }) => views * LEAST_SCALE));
  const total = values.reduce((sum, value) => sum + value);
  const title = formatMessage({ id: `chart.${series}` });
  const [from, to, at] = [0, -1, values.indexOf(peak)].map((index) => nameOf(hours.at(index)?.start));
  return (
    <div>
      <Ends aria-hidden>
        <b>{title}</b> {formatMessage({ id: 'chart.peak' }, { peak })}
      </Ends>
      <svg
        role="img"
        aria-label={formatMessage({ id: 'chart.summary' }, { title, from, to, total, peak, at })}
        height={HEIGHT}
        viewBox={`0 0 ${hours.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        fill={SERIES[series]}
      >
        {hours.map(({ start, [series]: value }, index) => {
          const height = Math.max(LEAST_BAR, (HEIGHT * value) / top);
          return (
            value > 0 && (
              <rect key={start} x={index + 0.1} y={HEIGHT - height} width={0.8} height={height}>
                <title>{`${nameOf(start)} · ${formatNumber(value)}`}</title>
              </rect>
            )
          );
        })}
      </svg>
      <Ends aria-hidden>
        <span>{from}</span> <span>{to}</span>
      </Ends>
    </div>
  );
}

function HourTable({ hours }: { hours: Hour[] }): ReactNode {
  const { formatMessage, formatNumber } = useIntl();
  const nameOf = useHourName();
  return (
    <Table>
      <thead>
        <tr>
          {(['hour', 'views', 'faults'] as const).map((column) => (
            <th key={column} scope="col">
              {formatMessage({ id: `chart.${column}` })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {hours.toReversed().map(({ start, views, faults }) => (
          <tr key={start}>
            <th scope="row">{nameOf(start)}</th>
            <td>{formatNumber(views)}</td>
            <td>{formatNumber(faults)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function HourCharts({ hours }: { hours: Hour[] }): ReactNode {
  const { formatMessage } = useIntl();
  const counted = hours.filter(({ views, faults }) => views + faults > 0);
  if (counted.length === 0) return <NoCharts>{formatMessage({ id: 'chart.empty' })}</NoCharts>;
  return (
    <div>
      <Pair>
        <Bars hours={hours} series="views" />
        <Bars hours={hours} series="faults" />
      </Pair>
      <Disclosure label={formatMessage({ id: 'chart.table' })}>
        <HourTable hours={counted} />
      </Disclosure>
    </div>
  );
}
