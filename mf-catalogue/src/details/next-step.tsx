import type { Announce } from '@bouture/shared/contract';
import { useSession } from '@bouture/shared/runtime';
import { ButtonLink } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Connect } from './connect';

/** What the viewer can do about a listing. Besides its owner, only a moderator sees one that is not accepted. */
export function NextStep({ announce }: { announce: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const isOwn = useSession().user?.id === announce.user.id;
  if (!isOwn && announce.status === 'accepted') return <Connect announce={announce} />;

  return (
    <ButtonLink
      to={isOwn ? '/profile' : '/moderation/announcements'}
      variant="outline"
      color="green"
      size="lg"
    >
      {formatMessage({ id: isOwn ? 'details.manage' : 'details.review' })}
    </ButtonLink>
  );
}
