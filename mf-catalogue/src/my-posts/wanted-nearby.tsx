import { plantPath, type Announce } from '@bouture/shared/contract';
import { Link } from '@bouture/shared/router';
import type { Api } from '@bouture/shared/runtime';
import { Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAnswer } from '../use-answer';

const fetchWanted = (api: Api, id: number, signal: AbortSignal): Promise<Announce[]> =>
  api.get(`/announces/${id}/wanted`, { signal });

/** It is a bonus, so it says nothing while it loads or if it fails. */
export function WantedNearby({ offer }: { offer: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const { data: wanted = [] } = useAnswer(fetchWanted, offer.id);
  if (wanted.length === 0) return null;
  return (
    <Notice tone="success" role="note" title={formatMessage({ id: 'posts.wantedNearby' })}>
      {wanted.map(({ id, title, user, distance_km: km = 0 }) => (
        <p key={id}>
          <Link to={plantPath(id)}>{title}</Link> · {user.name} ·{' '}
          {formatMessage({ id: 'browse.distance' }, { km: Math.round(km) })}
        </p>
      ))}
    </Notice>
  );
}
