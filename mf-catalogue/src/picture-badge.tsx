import type { Announce } from '@bouture/shared/contract';
import { Badge } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

/* The ring parts it from a picture of its own colour. */
export const PictureBadge = styled(Badge)`
  box-shadow:
    0 0 0 2px var(--color-surface),
    var(--shadow-md);
`;

export function ReservedBadge({ of }: { of: Announce }): ReactNode {
  if (of.availability !== 'reserved') return null;
  return (
    <PictureBadge tone="warning">
      <FormattedMessage id="availability.reserved" />
    </PictureBadge>
  );
}
