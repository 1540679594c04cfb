import type { Announce } from '@bouture/shared/contract';
import { useLocation } from '@bouture/shared/router';
import { Card, CardFooter, CardPicture, CardTitle, Cluster, DateText } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryLabel } from '../category';
import { useDetailsLink } from '../details-link';
import { PictureBadge, ReservedBadge } from '../picture-badge';
import { Place } from '../place';
import { WantedBadge, wantedPicture } from '../wanted';

/* By the screen's width and not by the town's length, so that the cards of a row line up. */
const Footer = styled(CardFooter)`
  flex-direction: column;
  flex-wrap: nowrap;
  align-items: start;
  gap: 0 var(--space-3);
  padding: 0;

  time {
    flex: none;
  }

  @media (max-width: 519.98px), (min-width: 1024px) {
    flex-direction: row;
  }
`;

interface Props {
  announce: Announce;
  priority?: boolean;
  isOnMemberPage?: boolean;
}

export function AnnouncementCard({ announce, priority, isOnMemberPage }: Props): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <Card>
      <CardPicture path={announce.image} priority={priority} fallback={wantedPicture(announce)}>
        <Cluster $gap={2}>
          {announce.distance_km !== undefined && (
            <PictureBadge>
              <FormattedMessage id="browse.distance" values={{ km: Math.round(announce.distance_km) }} />
            </PictureBadge>
          )}
          <ReservedBadge of={announce} />
          <WantedBadge of={announce} />
        </Cluster>
      </CardPicture>
      <CategoryLabel category={announce.category} />
      <CardTitle
        level={isOnMemberPage ? 3 : 2}
        {...useDetailsLink(announce, isOnMemberPage ? undefined : pathname + search)}
      >
        {announce.title}
      </CardTitle>
      <Footer>
        <Place of={announce} />
        <DateText value={announce.created_at} dateStyle="medium" />
      </Footer>
    </Card>
  );
}
