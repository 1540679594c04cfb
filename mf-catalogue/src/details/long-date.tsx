import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** "March 1st, 2026" or "1er mars 2026". Intl has no ordinal day, so the message supplies it. */
export function LongDate({ value }: { value: string }): ReactNode {
  const { formatDate, formatMessage } = useIntl();
  const date = new Date(value);
  const parts = { day: date.getDate(), month: formatDate(date, { month: 'long' }), year: date.getFullYear() };
  return <time dateTime={value}>{formatMessage({ id: 'details.longDate' }, parts)}</time>;
}
