import {
  Cluster,
  EmptyState,
  ErrorState,
  Notice,
  SelectField,
  Skeleton,
  Stack,
  VisuallyHidden,
} from '@bouture/shared/ui';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { AppPanel } from './app-panel';
import { PeriodContext, PERIODS } from './figures/hours';
import { Glossary } from './glossary';
import { Overview } from './overview';
import { Remark } from './text-styles';
import type { Reading } from './use-health';

export function Board({ last, problem, retry }: Reading & { retry: () => void }): ReactNode {
  const { formatMessage, formatTime } = useIntl();
  const [length, setLength] = useState<number>(PERIODS[0]);

  if (!last && problem) return <ErrorState message={formatMessage({ id: 'board.failed' })} onRetry={retry} />;
  if (!last) {
    return (
      <Stack $gap={5} role="status">
        <VisuallyHidden>{formatMessage({ id: 'ui.loading' })}</VisuallyHidden>
        <Skeleton height="7rem" />
        <Skeleton height="32rem" />
      </Stack>
    );
  }
  const apps = last.health.apps.toSorted((a, b) => Number(b.alarm) - Number(a.alarm));
  if (apps.length === 0)
    return (
      <EmptyState
        title={formatMessage({ id: 'board.empty' })}
        description={formatMessage({ id: 'board.empty.lead' })}
      />
    );

  const time = formatTime(last.time, { timeStyle: 'medium' });
  return (
    <PeriodContext value={{ length, now: last.time }}>
      <Stack $gap={5}>
        {problem && <Notice tone="warning">{formatMessage({ id: 'board.stale' }, { time })}</Notice>}
        {apps.length > 1 && <Overview apps={apps} />}
        <Cluster $justify="space-between">
          <Remark>{formatMessage({ id: 'board.updated' }, { time })}</Remark>
          <SelectField
            label={formatMessage({ id: 'board.period' })}
            hideLabel
            value={length}
            onChange={({ target }) => setLength(Number(target.value))}
          >
            {PERIODS.map((hours) => (
              <option key={hours} value={hours}>
                {formatMessage({ id: `board.period.${hours}` })}
              </option>
            ))}
          </SelectField>
        </Cluster>
        {apps.map((health) => (
          <AppPanel key={health.app} health={health} />
        ))}
        <Glossary />
      </Stack>
    </PeriodContext>
  );
}
