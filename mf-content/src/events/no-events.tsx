import type { EventSort } from '@bouture/shared/contract';
import { Button, EmptyState } from '@bouture/shared/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

interface Filters {
  q: string;
  sort: EventSort;
}

interface NoEventsProps {
  filters: Filters;
  onChange: (changes: Partial<Filters>) => void;
}

export function NoEvents({ filters: { q, sort }, onChange }: NoEventsProps): ReactElement {
  const { formatMessage } = useIntl();
  const upcoming = sort === 'upcoming';
  const unsearched = upcoming ? 'events.noneUpcoming' : 'events.none';

  return (
    <EmptyState
      icon={<CalendarDays size={28} />}
      title={formatMessage({ id: q ? 'events.noResults' : unsearched })}
      description={q && formatMessage({ id: 'search.hint' })}
      action={
        <>
          {q && (
            <Button variant="outline" color="green" size="md" onClick={() => onChange({ q: '' })}>
              {formatMessage({ id: 'search.reset' })}
            </Button>
          )}
          {upcoming && (
            <Button variant="link" color="green" size="md" onClick={() => onChange({ sort: 'latest' })}>
              {formatMessage({ id: 'events.includePast' })}
            </Button>
          )}
        </>
      }
    />
  );
}
