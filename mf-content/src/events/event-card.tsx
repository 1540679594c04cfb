import { eventPath, type CommunityEvent } from '@bouture/shared/contract';
import { useLocation } from '@bouture/shared/router';
import { CardText, CardTitle } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { OVER_LIST } from '../opened-item/use-return-to-list';
import { Teaser } from '../teaser';
import { DateTile } from './date-tile';
import { fallbackPicture } from './fallback-picture';
import { PastBadge } from './past-badge';
import { WhenAndWhere } from './when-and-where';

/** Cards stand upright, and lie on their side once two of them fit in a row that way. */
export const EventCards = styled.div`
  --teaser-columns: minmax(0, 1fr);
  --teaser-ratio: 3 / 2;
  --teaser-title: 1.3125rem;

  @media (min-width: 1100px) {
    --teaser-columns: minmax(0, 4fr) minmax(0, 5fr);
    --teaser-ratio: 1;
    --teaser-align: center;

    article {
      padding-inline-end: var(--space-3);
    }
  }
`;

const Corners = styled.div`
  display: flex;
  align-items: start;
  justify-content: space-between;
`;

const Description = styled(CardText)`
  margin-top: var(--space-1);
  color: var(--color-ink);
  -webkit-line-clamp: 3;
`;

export function EventCard({ event, priority }: { event: CommunityEvent; priority: boolean }): ReactElement {
  const { search } = useLocation();
  const picture = {
    path: event.image,
    sizes: '(min-width: 1100px) 340px, (min-width: 520px) 46vw, 92vw',
    fallback: fallbackPicture(event),
    priority,
    children: (
      <Corners>
        <DateTile event={event} />
        <PastBadge event={event} />
      </Corners>
    ),
  };
  return (
    <Teaser picture={picture}>
      <CardTitle level={2} to={eventPath(event.id) + search} {...OVER_LIST}>
        {event.title}
      </CardTitle>
      <WhenAndWhere event={event} />
      <Description>{event.description}</Description>
    </Teaser>
  );
}
