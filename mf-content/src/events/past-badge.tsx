import type { CommunityEvent } from '@bouture/shared/contract';
import { Badge } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

/** Once it has ended, or else once its day is over where it takes place, as for the API's list. */
function isPast({ event_date, end_date, time_zone: timeZone }: CommunityEvent): boolean {
  if (end_date) return Date.parse(end_date) <= Date.now();
  // Swedish writes dates in the order of ISO 8601.
  const dayOf = (instant: string | number): string =>
    new Date(instant).toLocaleDateString('sv-SE', { timeZone });
  return dayOf(event_date) < dayOf(Date.now());
}

export function PastBadge({ event }: { event: CommunityEvent }): ReactNode {
  if (!isPast(event)) return null;
  return (
    <Badge tone="accent">
      <FormattedMessage id="events.past" />
    </Badge>
  );
}
