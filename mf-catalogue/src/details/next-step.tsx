import { PROFILE_PATH, type Announce } from '@bouture/shared/contract';
import { useSession } from '@bouture/shared/runtime';
import { ButtonLink, type MessageId } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Connect } from './connect';
import { useListPath } from './use-list-path';

/** What the viewer can do about a listing. Besides its owner, only a moderator sees one that is not accepted. */
export function NextStep({ announce }: { announce: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const isOwn = useSession().user?.id === announce.user.id;
  const listPath = useListPath();
  const link = (to: string, id: MessageId): ReactNode => (
    <ButtonLink to={to} variant="outline" color="green" size="lg">
      {formatMessage({ id })}
    </ButtonLink>
  );

  if (isOwn) return link(PROFILE_PATH, 'details.manage');
  if (announce.status !== 'accepted') return link('/moderation/announcements', 'details.review');
  if (announce.availability === 'given' || announce.expired || announce.owner_suspended)
    return link(listPath, 'details.others');
  return <Connect announce={announce} />;
}
