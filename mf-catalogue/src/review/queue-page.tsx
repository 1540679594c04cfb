import { CardSkeleton, EmptyState, Page, PagedGrid, useJustMoved, withMessages } from '@bouture/shared/ui';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { ReviewCard } from './review-card';
import { useReviewQueue } from './use-review-queue';

function QueuePage(): ReactNode {
  const { formatMessage } = useIntl();
  const queue = useReviewQueue();
  const justMoved = useJustMoved(queue.items?.map(({ id, updated_at }) => `${id} ${updated_at}`).join());
  const empty = (
    <EmptyState
      icon={<CheckCheck size={28} />}
      title={formatMessage({ id: 'review.none' })}
      description={formatMessage({ id: 'review.none.text' })}
    />
  );

  return (
    <Page title={formatMessage({ id: 'review.title' })} lead={formatMessage({ id: 'review.lead' })}>
      <PagedGrid
        list={queue}
        empty={empty}
        columns={2}
        skeleton={<CardSkeleton lines={6} />}
        skeletonCount={2}
      >
        {(post) => (
          <ReviewCard
            post={post}
            paused={justMoved}
            onSettled={queue.remove}
            onChanged={(edited) =>
              queue.put({ ...edited, reports: post.reports, reports_count: post.reports_count })
            }
          />
        )}
      </PagedGrid>
    </Page>
  );
}

export default withMessages(QueuePage, { fr, en });
