import { plantPath, type Announce } from '@bouture/shared/contract';
import { Card, CardMeta, CardPicture, CardTitle } from '@bouture/shared/ui';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function PlantCard({ plant }: { plant: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Card>
      <CardPicture path={plant.image} />
      <CardTitle level={2} to={plantPath(plant.id)}>
        {plant.title}
      </CardTitle>
      <CardMeta>
        <MapPin />
        {formatMessage({ id: 'plants.place' }, { city: plant.city })}
      </CardMeta>
    </Card>
  );
}
