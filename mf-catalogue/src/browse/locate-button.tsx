import type { TownName } from '@bouture/shared/contract';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { IconButton } from '@bouture/shared/ui';
import { LocateFixed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { fetchNearestTown } from '../requests';

const TIMEOUT_MS = 15_000;

/** To about a kilometre, which is enough to tell the town. */
const rounded = (degrees: number): number => Math.round(degrees * 100) / 100;

/** Asks the browser where it is, and keeps only the town. */
export function LocateButton({ onFound }: { onFound: (town: TownName) => void }): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const [pending, setPending] = useState(false);

  async function locate(): Promise<void> {
    setPending(true);
    try {
      const { coords } = await new Promise<GeolocationPosition>((resolve, reject) =>
        navigator.geolocation.getCurrentPosition(resolve, reject, { timeout: TIMEOUT_MS }),
      );
      const { town } = await fetchNearestTown(api, rounded(coords.latitude), rounded(coords.longitude));
      if (town) onFound(town);
      else notify({ type: 'info', message: formatMessage({ id: 'browse.locate.abroad' }) });
    } catch {
      notify({ type: 'error', message: formatMessage({ id: 'browse.locate.failed' }) });
    }
    setPending(false);
  }

  return (
    <IconButton
      label={formatMessage({ id: 'browse.locate' })}
      icon={<LocateFixed />}
      color="green"
      loading={pending}
      onClick={() => void locate()}
    />
  );
}
