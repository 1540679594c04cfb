import type { CommunityEvent } from '@bouture/shared/contract';
import { CardMeta, DateText } from '@bouture/shared/ui';
import { CalendarDays, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';

export function WhenAndWhere({ event }: { event: CommunityEvent }): ReactElement {
  return (
    <div>
      <CardMeta>
        <CalendarDays />
        <DateText value={event.event_date} until={event.end_date} time timeZone={event.time_zone} />
      </CardMeta>
      <CardMeta>
        <MapPin />
        {event.location}
      </CardMeta>
    </div>
  );
}
