import type { Announce } from '@bouture/shared/contract';
import { defineCache, useResource } from '@bouture/shared/data';
import { Slot, useSession, type SlotProps } from '@bouture/shared/runtime';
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

const STATES: Pick<SlotProps, 'loading' | 'failed'> = {
  loading: <Skeleton />,
  failed: (retry) => <ErrorState onRetry={retry} />,
};

const cache = defineCache('frame-plant', 1);

/** The slot of a plant's page is given the newest plant on offer. */
function PlantSlot(): ReactNode {
  const { data, error, retry } = useResource<Announce[]>(cache, '/announces/accepted?size=1');
  if (!data) return error ? <ErrorState onRetry={retry} /> : <Skeleton />;
  return data[0] && <Slot name="announcement.details" props={{ announce: data[0] }} {...STATES} />;
}

export function SlotPage(): ReactNode {
  const { formatMessage } = useIntl();
  const { name = '' } = useParams();
  const { user } = useSession();
  return (
    <Page eyebrow={formatMessage({ id: 'slot.eyebrow' })} title={name}>
      <Place key={user?.id} data-empty={formatMessage({ id: 'slot.empty' })}>
        {name === 'announcement.details' ? <PlantSlot /> : <Slot name={name} {...STATES} />}
      </Place>
    </Page>
  );
}
