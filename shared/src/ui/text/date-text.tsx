import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { onDemand } from './on-demand';
import { zoneCity } from './zone-city';

const useFrenchZones = /* @__PURE__ */ onDemand(() => import('./french-zones'));

interface DateTextProps {
  /** An ISO 8601 instant. */
  value: string;
  /** A later one, which makes it a range. */
  until?: string | null;
  dateStyle?: 'full' | 'long' | 'medium';
  time?: boolean;
  /** An IANA name; the visitor's own zone when absent. */
  timeZone?: string;
}

/** "Brussels" or "de Bruxelles". Nothing for a zone that is no place, nor while its French name is on its way. */
function usePlace(timeZone: string | undefined, isFrench: boolean): string | undefined {
  const zone = timeZone?.includes('/') && !timeZone.startsWith('Etc/') ? timeZone : undefined;
  // Most events are in France, and their readers download no list of names.
  const isParis = zone === 'Europe/Paris';
  const names = useFrenchZones(isFrench && zone !== undefined && !isParis);
  if (!isFrench) return zone && zoneCity(zone);
  return isParis ? 'de\u00a0Paris' : zone && names?.ofFrenchPlace(zone);
}

export function DateText({ value, until, dateStyle = 'long', time, timeZone }: DateTextProps): ReactElement {
  const intl = useIntl();
  const isFrench = intl.locale === 'fr';
  const format = intl.formatters.getDateTimeFormat(intl.locale, {
    dateStyle,
    timeStyle: time ? 'short' : undefined,
    timeZone,
  });
  const start = new Date(value);
  const date = (until ? format.formatRangeToParts(start, new Date(until)) : format.formatToParts(start))
    // French writes the first of the month as an ordinal, which Intl does not.
    .map((part) => (isFrench && part.type === 'day' && part.value === '1' ? '1er' : part.value))
    .join('')
    .replace(/ (?=[AP]M)/g, '\u00a0');
  const place = usePlace(time ? timeZone : undefined, isFrench);

  function text(): string {
    if (place) return intl.formatMessage({ id: 'ui.zonedTime' }, { date, place });
    if (!time || !timeZone) return date;
    const parts = intl.formatDateToParts(value, { hour: 'numeric', timeZone, timeZoneName: 'short' });
    return `${date} (${parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone})`;
  }
  return <time dateTime={value}>{text()}</time>;
}
