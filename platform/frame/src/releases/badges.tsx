import { comparedReleases, type AppHealth, type ListedRelease } from '@bouture/shared/registry';
import { Badge, type BadgeTone } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

const STATUSES = {
  live: ['status.live', 'leaf'],
  candidate: ['status.candidate', 'info'],
  previous: ['status.previous', 'neutral'],
  'rolled back': ['status.rolledBack', 'warning'],
  superseded: ['status.superseded', 'neutral'],
  preview: ['status.preview', 'neutral'],
} as const;

export function ReleaseBadge({ release: { status, percent = 0 } }: { release: ListedRelease }): ReactNode {
  const { formatMessage } = useIntl();
  const [id, tone] = STATUSES[status];
  return <Badge tone={tone}>{formatMessage({ id }, { percent })}</Badge>;
}

const STATE_TONES = {
  alarm: 'error',
  absent: 'neutral',
  canary: 'info',
  rolledBack: 'warning',
  calm: 'success',
} satisfies Record<string, BadgeTone>;

function stateOf(health: AppHealth): keyof typeof STATE_TONES {
  const [live, other] = comparedReleases(health);
  if (health.alarm) return 'alarm';
  if (live?.status !== 'live') return 'absent';
  if (!other) return 'calm';
  return other.percent ? 'canary' : 'rolledBack';
}

export function AppBadge({ health }: { health: AppHealth }): ReactNode {
  const { formatMessage } = useIntl();
  const state = stateOf(health);
  return <Badge tone={STATE_TONES[state]}>{formatMessage({ id: `state.${state}` })}</Badge>;
}
