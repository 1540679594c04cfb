import { useSlice } from '@bouture/shared/runtime';
import { Badge } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { draftsSlice } from '../composer/draft';

/** A send can fail after the member has moved to another conversation. */
export function DraftMark({ conversationId }: { conversationId: number }): ReactNode {
  const [drafts] = useSlice(draftsSlice);
  const draft = drafts[conversationId];
  if (!draft) return null;
  return (
    <Badge tone={draft.unsent ? 'error' : 'neutral'}>
      <FormattedMessage id={draft.unsent ? 'composer.unsent' : 'list.draft'} />
    </Badge>
  );
}
