import { frenchPlace, zoneCity } from '@bouture/shared/ui';
import type { IntlShape } from 'react-intl';

export function zoneLabel({ locale }: IntlShape, timeZone: string): string {
  return locale === 'fr' ? frenchPlace(timeZone) : zoneCity(timeZone);
}
