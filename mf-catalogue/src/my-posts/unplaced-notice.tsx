import { isBlank } from '@bouture/shared/contract';
import { Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { fetchTownOfAddress } from '../requests';
import { useLookup } from '../use-lookup';
import type { PostValues } from './post-values';

export function UnplacedNotice({ of: { postal_code, city, country } }: { of: PostValues }): ReactNode {
  const { formatMessage } = useIntl();
  const address = { postal_code, city, country };
  const { answer } = useLookup(
    fetchTownOfAddress,
    Object.values(address).some(isBlank) ? undefined : address,
  );
  return (
    answer?.town === null && <Notice tone="warning">{formatMessage({ id: 'posts.unplaced.form' })}</Notice>
  );
}
