import type { AppHealth } from '@bouture/shared/registry';
import { Notice, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

const TONES = { thin: 'info', unclear: 'info', sound: 'success', worse: 'error' } as const;

/** Who gets the canary, what the judging says of it, and what happens next. */
export function CanaryNotice({ health: { releases, judging, history } }: { health: AppHealth }): ReactNode {
  const { formatMessage } = useIntl();
  const canary = releases.find(({ percent }) => percent);
  if (!canary || !judging) return null;
  const { state, failures, networks, needed } = judging;
  const hasStalled = history.at(-1)?.action === 'stall';
  const rollout = hasStalled ? 'canary.stalled' : 'canary.rollout';
  return (
    // A note, or a screen reader would read the figures out at each refresh.
    <Notice role="note" tone={TONES[state]} title={formatMessage({ id: `judging.${state}` })}>
      <Stack $gap={1}>
        <p>
          {formatMessage(
            { id: 'judging.seen' },
            { views: Math.max(judging.views, failures), failures, networks },
          )}{' '}
          {state === 'thin' && formatMessage({ id: 'judging.needed' }, { needed })}
        </p>
        <p>
          {formatMessage({ id: 'canary.share' }, { percent: canary.percent })}{' '}
          {formatMessage({ id: canary.rollout ? rollout : 'canary.fixed' })}
        </p>
      </Stack>
    </Notice>
  );
}
