import type { Announce } from '@bouture/shared/contract';
import { CardMeta } from '@bouture/shared/ui';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';

export function Place({ of, withCountry }: { of: Announce; withCountry?: boolean }): ReactNode {
  return (
    <CardMeta>
      <MapPin />
      {`${of.city}${withCountry ? `, ${of.country}` : ''} (${of.postal_code})`}
    </CardMeta>
  );
}
