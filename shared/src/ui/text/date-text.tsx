import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

interface DateTextProps {
  /** An ISO 8601 instant. */
  value: string;
  dateStyle?: 'full' | 'long' | 'medium';
  time?: boolean;
  /** An IANA name; the visitor's own zone when absent. */
  timeZone?: string;
}

export function DateText({ value, dateStyle = 'long', time, timeZone }: DateTextProps): ReactElement {
  const intl = useIntl();
  const date = intl
    .formatDateToParts(value, { dateStyle, timeStyle: time ? 'short' : undefined, timeZone })
    // French writes the first of the month as an ordinal, which Intl does not.
    .map((part) => (intl.locale === 'fr' && part.type === 'day' && part.value === '1' ? '1er' : part.value))
    .join('')
    .replace(/ (?=[AP]M)/, '\u00a0');
  const city = time ? timeZone?.split('/').pop()?.replaceAll('_', ' ') : undefined;
  return (
    <time dateTime={value}>
      {city
        ? intl.formatMessage({ id: 'ui.zonedTime' }, { date, city, vowel: String(/^[AEIOU]/.test(city)) })
        : date}
    </time>
  );
}
