import type { ReactElement } from 'react';
import { PastBadge } from '../../events/past-badge';
import { WhenAndWhere } from '../../events/when-and-where';
import { ItemList } from '../list/item-list';
import { withOfficeMessages } from '../with-office-messages';
import { EVENT_KIND } from './event-kind';

function EventListPage(): ReactElement {
  return (
    <ItemList kind={EVENT_KIND} query={{ sort: 'latest' }}>
      {(event) => (
        <>
          <PastBadge event={event} />
          <WhenAndWhere event={event} />
        </>
      )}
    </ItemList>
  );
}

export default withOfficeMessages(EventListPage);
