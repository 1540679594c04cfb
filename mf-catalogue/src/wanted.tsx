import type { Announce } from '@bouture/shared/contract';
import { plantsPlaceholder } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { PictureBadge } from './picture-badge';

/** Stands in for the photo that a wanted post need not have. */
export const wantedPicture = ({ kind }: Announce): string | undefined =>
  kind === 'wanted' ? plantsPlaceholder : undefined;

export function WantedBadge({ of }: { of: Announce }): ReactNode {
  if (of.kind !== 'wanted') return null;
  return (
    <PictureBadge tone="accent">
      <FormattedMessage id="wanted.badge" />
    </PictureBadge>
  );
}
