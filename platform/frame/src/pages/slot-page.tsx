import { Slot, useSession } from '@bouture/shared/runtime';
import { ErrorState, Page, Skeleton } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router-dom';
import { styled } from 'styled-components';

const Place = styled.div`
  &:empty::before {
    content: attr(data-empty);
    color: var(--color-ink-soft);
  }
`;

export function SlotPage(): ReactNode {
  const { formatMessage } = useIntl();
  const { name = '' } = useParams();
  const { user } = useSession();
  return (
    <Page eyebrow={formatMessage({ id: 'slot.eyebrow' })} title={name}>
      <Place data-empty={formatMessage({ id: 'slot.empty' })}>
        <Slot
          key={user?.id}
          name={name}
          loading={<Skeleton />}
          failed={(retry) => <ErrorState onRetry={retry} />}
        />
      </Place>
    </Page>
  );
}
