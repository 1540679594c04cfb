import { ButtonLink, EmptyState } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function NothingOffered(): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <EmptyState
      title={formatMessage({ id: 'browse.nothingOffered' })}
      description={formatMessage({ id: 'browse.nothingOffered.text' })}
      action={
        <ButtonLink to="/profile" color="green" size="md">
          {formatMessage({ id: 'browse.offer' })}
        </ButtonLink>
      }
    />
  );
}
