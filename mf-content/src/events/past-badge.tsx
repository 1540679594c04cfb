import type { CommunityEvent } from '@bouture/shared/contract';
import { Badge } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function PastBadge({ event }: { event: CommunityEvent }): ReactNode {
  if (Date.parse(event.event_date) >= Date.now()) return null;
  return (
    <Badge tone="accent">
      <FormattedMessage id="events.past" />
    </Badge>
  );
}
