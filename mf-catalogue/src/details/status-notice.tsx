import type { Announce } from '@bouture/shared/contract';
import { Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { STATUS_TONES } from '../status-tones';

/** Tells an owner or a moderator that the public does not see this post, and anyone that its plant is taken. */
export function StatusNotice({
  announce: {
    kind,
    status,
    availability,
    expired,
    rejection_reason: reason,
    owner_suspended: isOwnerSuspended,
  },
}: {
  announce: Announce;
}): ReactNode {
  const { formatMessage } = useIntl();
  if (isOwnerSuspended)
    return (
      <Notice tone="warning" role="note">
        {formatMessage({ id: 'details.ownerSuspended' })}
      </Notice>
    );
  if (status === 'accepted') {
    if (expired)
      return (
        <Notice role="note" title={formatMessage({ id: 'details.expired.title' })}>
          {formatMessage({ id: 'details.expired' })}
        </Notice>
      );
    if (kind === 'wanted')
      return (
        availability === 'given' && (
          <Notice role="note" title={formatMessage({ id: 'wanted.found' })}>
            {formatMessage({ id: 'details.found' })}
          </Notice>
        )
      );
    if (availability === 'available') return null;
    return (
      <Notice
        tone={availability === 'given' ? 'info' : 'warning'}
        role="note"
        title={formatMessage({ id: `availability.${availability}` })}
      >
        {formatMessage({ id: `details.${availability}` })}
      </Notice>
    );
  }
  return (
    <Notice tone={STATUS_TONES[status]} role="note" title={formatMessage({ id: `status.${status}` })}>
      <p>{formatMessage({ id: `details.${status}` })}</p>
      {reason && <p>{formatMessage({ id: 'status.reason' }, { reason })}</p>}
    </Notice>
  );
}
