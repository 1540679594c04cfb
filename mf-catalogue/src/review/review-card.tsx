import type { QueuedAnnounce } from '@bouture/shared/contract';
import {
  Button,
  CardText,
  Cluster,
  DateText,
  Notice,
  Panel,
  Paragraphs,
  ReasonDialog,
  Stack,
} from '@bouture/shared/ui';
import { Check, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryLabel } from '../category';
import { Place } from '../place';
import { PlantWarnings } from '../plants/plant-warnings';
import { WantedBadge } from '../wanted';
import { PhotoSheet } from './photo-sheet';
import { PostHistory } from './post-history';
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

interface Props extends ReviewOutcomes {
  post: QueuedAnnounce;
  /** The queue has just moved, so a tap was not meant for this card. */
  paused: boolean;
}

export function ReviewCard({ post, paused, ...outcomes }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const titleId = useId();
  const [rejecting, setRejecting] = useState(false);
  const { accept, reject, outdated } = useReview(post, outcomes);

  return (
    <>
      <Sheet as="article" aria-labelledby={titleId}>
        <PhotoSheet of={post} />
        <Stack $gap={1}>
          <Cluster $gap={2}>
            <WantedBadge of={post} />
            <CategoryLabel category={post.category} />
          </Cluster>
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
        <PlantWarnings of={post} reader="moderator" />
        <PostHistory of={post} />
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
            loading={accept.pending}
            paused={paused}
            onClick={() => accept.run()}
          >
            {formatMessage({ id: 'review.accept' })}
          </Button>
          <Button
            variant="outline"
            color="red"
            size="md"
            icon={<X />}
            aria-describedby={titleId}
            disabled={accept.pending}
            paused={paused}
            onClick={() => setRejecting(true)}
          >
            {formatMessage({ id: 'review.reject' })}
          </Button>
        </Decisions>
      </Sheet>
      {rejecting && (
        <ReasonDialog
          subject={`reject ${post.id}`}
          title={formatMessage({ id: 'review.reject.title' })}
          lead={<p>{formatMessage({ id: 'review.reject.text' }, { title: post.title })}</p>}
          label={formatMessage({ id: 'review.reason' })}
          hint={formatMessage({ id: 'review.reason.hint' })}
          whenBlank="review.reason.required"
          submitLabel={formatMessage({ id: 'review.reject' })}
          send={reject}
          onClose={() => setRejecting(false)}
        />
      )}
    </>
  );
}
