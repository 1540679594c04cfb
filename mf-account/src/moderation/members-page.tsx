import { useSearchFilters } from '@bouture/shared/data';
import {
  Button,
  EmptyState,
  Page,
  PagedGrid,
  SearchBox,
  SelectField,
  Toolbar,
  withMessages,
} from '@bouture/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { MemberCard } from './member-card';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { useMembers } from './requests';
import { SheetSkeleton } from './sheet';

const SUSPENDED = ['any', 'true', 'false'] as const;

function MembersPage(): ReactElement {
  const { formatMessage } = useIntl();
  const { values, query, set, reset } = useSearchFilters({ q: 'text', suspended: SUSPENDED });
  const members = useMembers(query);
  const empty = (
    <EmptyState
      icon={<SearchX size={28} />}
      title={formatMessage({ id: 'members.none' })}
      action={
        <Button variant="outline" color="green" size="md" onClick={reset}>
          {formatMessage({ id: 'members.reset' })}
        </Button>
      }
    />
  );

  return (
    <Page title={formatMessage({ id: 'members.title' })} lead={formatMessage({ id: 'members.lead' })}>
      <Toolbar>
        <SearchBox
          value={values.q}
          onChange={(q) => set({ q })}
          label={formatMessage({ id: 'members.search' })}
        />
        <SelectField
          label={formatMessage({ id: 'moderation.show' })}
          hideLabel
          value={values.suspended}
          onChange={({ target }) => set({ suspended: target.value as typeof values.suspended })}
        >
          {SUSPENDED.map((value) => (
            <option key={value} value={value}>
              {formatMessage({ id: `members.filter.${value}` })}
            </option>
          ))}
        </SelectField>
      </Toolbar>
      <PagedGrid list={members} empty={empty} skeleton={<SheetSkeleton />}>
        {(member) => <MemberCard member={member} onChanged={members.put} />}
      </PagedGrid>
    </Page>
  );
}

export default withMessages(MembersPage, { fr, en });
