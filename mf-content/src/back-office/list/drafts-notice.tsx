import { Link } from '@bouture/shared/router';
import { Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import type { Collection } from '../../requests';
import { useDrafts } from '../editor/drafts';
import { officePath } from '../kind';

const Reminder = styled(Notice)`
  margin-bottom: var(--space-5);

  ul {
    display: grid;
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
`;

/** The way back to each draft, even one whose item has been deleted. */
export function DraftsNotice({ collection }: { collection: Collection }): ReactNode {
  const { formatMessage } = useIntl();
  const drafts = Object.entries(useDrafts(collection));
  if (drafts.length === 0) return null;
  return (
    <Reminder role="note" title={formatMessage({ id: 'draft.list' }, { count: drafts.length })}>
      <ul>
        {drafts.map(([id, { fields }]) => (
          <li key={id}>
            <Link to={officePath(collection, id)}>
              {fields.title?.trim() ? fields.title : formatMessage({ id: 'draft.untitled' })}
            </Link>
          </li>
        ))}
      </ul>
    </Reminder>
  );
}
