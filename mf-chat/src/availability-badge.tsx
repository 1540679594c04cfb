import type { Conversation } from '@bouture/shared/contract';
import { Badge } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const Mark = styled(Badge)`
  flex: none;
  padding: 0 0.6em;
`;

/** Nothing for a plant that is still to be had. */
export function AvailabilityBadge({ announce }: Pick<Conversation, 'announce'>): ReactNode {
  const { availability, deleted, wanted } = announce;
  if (deleted || availability === 'available') return null;
  return (
    <Mark tone={availability === 'reserved' ? 'warning' : 'neutral'}>
      <FormattedMessage
        id={wanted && availability === 'given' ? 'availability.found' : `availability.${availability}`}
      />
    </Mark>
  );
}
