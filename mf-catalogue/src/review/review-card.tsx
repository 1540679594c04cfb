import type { Announce } from '@bouture/shared/contract';
import { Button, CardText, Cluster, DateText, Notice, Panel, Paragraphs, Stack } from '@bouture/shared/ui';
import { Check, X } from 'lucide-react';
import { useId, useState, type MouseEvent, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryLabel } from '../category';
import { Place } from '../place';
import { PhotoSheet } from './photo-sheet';
import { RejectDialog } from './reject-dialog';
import { useReview, type ReviewOutcomes } from './use-review';

const Sheet = styled(Panel)`
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  height: 100%;
  padding: clamp(var(--space-4), 2.4vw, var(--space-5));

  img {
    border-radius: var(--radius-md);
  }
  h2 {
    font-size: var(--text-xl);
  }
`;

const Decisions = styled(Cluster)`
  margin-top: auto;
  padding-top: var(--space-4);
  border-top: 1px solid var(--color-line);

  > * {
    flex: 1 1 auto;
  }
`;

export function ReviewCard({ post, onSettled, onChanged }: ReviewOutcomes & { post: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const titleId = useId();
  const [rejecting, setRejecting] = useState(false);
  const [reason, setReason] = useState('');
  const { decide, sending, outdated, reasonError } = useReview(post, {
    onSettled,
    onChanged(current) {
      setRejecting(false);
      onChanged(current);
    },
  });

  // The next post takes this one's place, and the second half of a double click would accept it unread.
  function accept({ detail: clicks }: MouseEvent): void {
    if (clicks < 2) decide({ status: 'accepted' });
  }

  return (
    <>
      <Sheet as="article" aria-labelledby={titleId}>
        <PhotoSheet of={post} />
        <Stack $gap={1}>
          <CategoryLabel category={post.category} />
          <h2 id={titleId}>{post.title}</h2>
          <Place of={post} withCountry />
          <CardText>
            <FormattedMessage
              id="review.submitted"
              values={{ owner: post.user.name, date: <DateText value={post.updated_at} time /> }}
            />
          </CardText>
        </Stack>
        <Paragraphs text={post.description} />
        {outdated && (
          <Notice tone="warning" role="alert">
            {formatMessage({ id: 'review.changed' })}
          </Notice>
        )}
        <Decisions>
          <Button
            color="green"
            size="md"
            icon={<Check />}
            aria-describedby={titleId}
            loading={sending === 'accepted'}
            disabled={sending === 'rejected'}
            onClick={accept}
          >
            {formatMessage({ id: 'review.accept' })}
          </Button>
          <Button
            variant="outline"
            color="red"
            size="md"
            icon={<X />}
            aria-describedby={titleId}
            disabled={sending === 'accepted'}
            onClick={() => setRejecting(true)}
          >
            {formatMessage({ id: 'review.reject' })}
          </Button>
        </Decisions>
      </Sheet>
      {rejecting && (
        <RejectDialog
          title={post.title}
          reason={reason}
          error={reasonError}
          loading={sending === 'rejected'}
          onReason={setReason}
          onConfirm={() => decide({ status: 'rejected', reason })}
          onClose={() => setRejecting(false)}
        />
      )}
    </>
  );
}
