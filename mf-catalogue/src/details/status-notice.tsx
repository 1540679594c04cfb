import type { Announce } from '@bouture/shared/contract';
import { Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { STATUS_TONES } from '../status-tones';

/** Tells an owner or a moderator that the public does not see this post. */
export function StatusNotice({
  announce: { status, rejection_reason: reason },
}: {
  announce: Announce;
}): ReactNode {
  const { formatMessage } = useIntl();
  if (status === 'accepted') return null;
  return (
    <Notice tone={STATUS_TONES[status]} role="note" title={formatMessage({ id: `status.${status}` })}>
      <p>{formatMessage({ id: `details.${status}` })}</p>
      {reason && <p>{formatMessage({ id: 'status.reason' }, { reason })}</p>}
    </Notice>
  );
}
