import type { CommunityEvent } from '@bouture/shared/contract';
import { useLocation } from '@bouture/shared/router';
import { Card, CardPicture, CardText, CardTitle } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { OVER_LIST } from '../opened-item/use-return-to-list';
import { DateTile } from './date-tile';
import { fallbackPicture } from './fallback-picture';
import { PastBadge } from './past-badge';
import { WhenAndWhere } from './when-and-where';

export const EVENT_CARD_RATIO = '16 / 10';

const Corners = styled.div`
  display: flex;
  align-items: start;
  justify-content: space-between;
`;

const Description = styled(CardText)`
  margin-top: var(--space-1);
  color: var(--color-ink);
  -webkit-line-clamp: 2;
`;

export function EventCard({ event, priority }: { event: CommunityEvent; priority: boolean }): ReactElement {
  const { search } = useLocation();
  return (
    <Card>
      <CardPicture
        path={event.image}
        ratio={EVENT_CARD_RATIO}
        sizes="(min-width: 1280px) 584px, (min-width: 520px) 46vw, 92vw"
        fallback={fallbackPicture(event)}
        priority={priority}
      >
        <Corners>
          <DateTile event={event} />
          <PastBadge event={event} />
        </Corners>
      </CardPicture>
      <CardTitle level={2} to={`/events/${event.id}${search}`} {...OVER_LIST}>
        {event.title}
      </CardTitle>
      <WhenAndWhere event={event} />
      <Description>{event.description}</Description>
    </Card>
  );
}
