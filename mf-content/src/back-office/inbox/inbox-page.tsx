import { usePagedList, useSearchFilters } from '@bouture/shared/data';
import { EmptyState, Page, PagedGrid, SelectField, Skeleton } from '@bouture/shared/ui';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { OFFICE_CACHE } from '../caches';
import { withOfficeMessages } from '../with-office-messages';
import { Letter } from './letter';

const PATH = '/moderation/contact-submissions';
const FILTERS = ['all', 'waiting', 'handled'] as const;
const HANDLED = { all: undefined, waiting: 'false', handled: 'true' };

function InboxPage(): ReactElement {
  const { formatMessage } = useIntl();
  const { values, set } = useSearchFilters({ show: FILTERS });
  const letters = usePagedList(OFFICE_CACHE, PATH, { handled: HANDLED[values.show] });
  const filter = (
    <SelectField
      label={formatMessage({ id: 'inbox.filter' })}
      hideLabel
      value={values.show}
      onChange={({ target }) => set({ show: target.value as typeof values.show })}
    >
      {FILTERS.map((show) => (
        <option key={show} value={show}>
          {formatMessage({ id: `inbox.filter.${show}` })}
        </option>
      ))}
    </SelectField>
  );

  return (
    <Page
      title={formatMessage({ id: 'inbox.title' })}
      lead={formatMessage({ id: 'inbox.lead' })}
      actions={filter}
    >
      <PagedGrid
        list={letters}
        columns={2}
        empty={<EmptyState icon={<Inbox size={28} />} title={formatMessage({ id: 'inbox.none' })} />}
        skeleton={<Skeleton height="20rem" />}
        skeletonCount={2}
      >
        {(letter) => (
          <Letter
            letter={letter}
            path={`${PATH}/${letter.id}`}
            onChanged={letters.put}
            onGone={() => letters.remove(letter.id)}
          />
        )}
      </PagedGrid>
    </Page>
  );
}

export default withOfficeMessages(InboxPage);
