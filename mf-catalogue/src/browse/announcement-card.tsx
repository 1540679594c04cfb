import type { Announce } from '@bouture/shared/contract';
import { Card, CardFooter, CardPicture, CardTitle, DateText } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { CategoryLabel } from '../category';
import { useDetailsLink } from '../details-link';
import { Place } from '../place';

export function AnnouncementCard({
  announce,
  priority,
}: {
  announce: Announce;
  priority: boolean;
}): ReactNode {
  return (
    <Card>
      <CardPicture path={announce.image} priority={priority} />
      <CategoryLabel category={announce.category} />
      <CardTitle level={2} {...useDetailsLink(announce)}>
        {announce.title}
      </CardTitle>
      <CardFooter>
        <Place of={announce} />
        <DateText value={announce.created_at} dateStyle="medium" />
      </CardFooter>
    </Card>
  );
}
