import type { Slots } from '@bouture/shared/runtime';
import { EmptyState, PagedGrid } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { AnnouncementCard } from '../browse/announcement-card';
import { useMemberPosts } from '../requests';

export default function MemberPosts({ member }: Slots['member.posts']): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <PagedGrid
      list={useMemberPosts(member.id)}
      skeletonCount={3}
      empty={<EmptyState title={formatMessage({ id: 'member.noPosts' })} />}
    >
      {(announce) => <AnnouncementCard announce={announce} isOnMemberPage />}
    </PagedGrid>
  );
}
