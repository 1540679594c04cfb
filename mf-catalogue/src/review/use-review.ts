import type { Announce } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { ApiError, useApi, useNotify } from '@bouture/shared/runtime';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { fetchAnnouncement, reviewPost, type Decision } from '../requests';

export interface ReviewOutcomes {
  /** The post no longer waits for a decision. */
  onSettled: (id: number) => void;
  /** Its owner has edited it: this is the version to read. */
  onChanged: (post: Announce) => void;
}

export interface Review {
  decide: (decision: Decision) => void;
  /** The decision that is on its way. */
  sending: Decision['status'] | undefined;
  /** The last decision was about a version that the owner had replaced. */
  outdated: boolean;
  reasonError: string | undefined;
}

export function useReview(post: Announce, { onSettled, onChanged }: ReviewOutcomes): Review {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const [last, setLast] = useState<Decision['status']>();
  const [outdated, setOutdated] = useState(false);

  function dropAsSettledElsewhere(): void {
    notify({ type: 'info', message: formatMessage({ id: 'review.gone' }), description: post.title });
    onSettled(post.id);
  }

  async function catchUp(): Promise<void> {
    const current = await fetchAnnouncement(api, post.id);
    setOutdated(true);
    if (current.status === 'pending') onChanged(current);
    else dropAsSettledElsewhere();
  }

  const action = useAction(
    async (decision: Decision) => {
      setLast(decision.status);
      setOutdated(false);
      try {
        await reviewPost(api, post, decision);
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) return catchUp();
        throw error;
      }
      notify({
        type: 'success',
        message: formatMessage({ id: `review.${decision.status}` }),
        description: post.title,
      });
      onSettled(post.id);
    },
    ({ status, message }) => {
      if (status === 404) dropAsSettledElsewhere();
      else notify({ type: 'error', message: formatMessage({ id: 'review.failed' }), description: message });
    },
  );

  return {
    decide: action.run,
    sending: action.pending ? last : undefined,
    outdated,
    reasonError: action.fieldError('reason'),
  };
}
