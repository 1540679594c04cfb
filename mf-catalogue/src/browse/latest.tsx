import type { Announce } from '@bouture/shared/contract';
import { Card, CardPicture, CardSkeleton, CardText, CardTitle, PagedGrid } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useDetailsLink } from '../details-link';
import { ReservedBadge } from '../picture-badge';
import { QUARTER_WIDTH } from '../picture-sizes';
import { useAcceptedAnnouncements } from '../requests';
import { NothingOffered } from './nothing-offered';

const COUNT = 4;

function LatestCard({ announce }: { announce: Announce }): ReactNode {
  return (
    <Card>
      <CardPicture path={announce.image} sizes={QUARTER_WIDTH}>
        <ReservedBadge of={announce} />
      </CardPicture>
      <CardTitle {...useDetailsLink(announce)}>{announce.title}</CardTitle>
      <CardText>
        <FormattedMessage id="latest.author" values={{ owner: announce.user.name }} />
      </CardText>
    </Card>
  );
}

export default function Latest(): ReactNode {
  const latest = useAcceptedAnnouncements({ size: COUNT });
  return (
    <PagedGrid
      list={latest}
      columns={4}
      limit={COUNT}
      skeleton={<CardSkeleton lines={1} />}
      empty={<NothingOffered />}
    >
      {(announce) => <LatestCard announce={announce} />}
    </PagedGrid>
  );
}
