import type { Announce } from '@bouture/shared/contract';
import { defineCache, useResource } from '@bouture/shared/data';
import { Slot, useSession, type SlotProps, type Slots } from '@bouture/shared/runtime';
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

/** A slot is given the newest plant on offer, or its owner. */
function PlantSlot({ name }: { name: string }): ReactNode {
  const { data, error, retry } = useResource<Announce[]>(cache, '/announces/accepted?size=1');
  if (!data) return error ? <ErrorState onRetry={retry} /> : <Skeleton />;
  if (!data[0]) return null;
  return name === 'member.posts' ? (
    <MemberSlot id={data[0].user.id} />
  ) : (
    <Slot name="announcement.details" props={{ announce: data[0] }} {...STATES} />
  );
}

function MemberSlot({ id }: { id: number }): ReactNode {
  const { data: member, error, retry } = useResource(cache, `/members/${id}`);
  if (!member) return error ? <ErrorState onRetry={retry} /> : <Skeleton />;
  return <Slot name="member.posts" props={{ member }} {...STATES} />;
}

/** The slots whose fillers need props. */
const WITH_PROPS: Record<keyof Slots, ReactNode> = {
  'announcement.details': <PlantSlot name="announcement.details" />,
  'member.posts': <PlantSlot name="member.posts" />,
};

export function SlotPage(): ReactNode {
  const { formatMessage } = useIntl();
  const { name = '' } = useParams();
  const { user } = useSession();
  return (
    <Page eyebrow={formatMessage({ id: 'slot.eyebrow' })} title={name}>
      <Place key={user?.id} data-empty={formatMessage({ id: 'slot.empty' })}>
        {Object.hasOwn(WITH_PROPS, name) ? WITH_PROPS[name as keyof Slots] : <Slot name={name} {...STATES} />}
      </Place>
    </Page>
  );
}
