import type { CommunityEvent } from '@bouture/shared/contract';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Tile = styled.div`
  display: grid;
  place-content: center;
  width: 3.5rem;
  height: 3.75rem;
  border-radius: var(--radius-md);
  background: var(--color-surface);
  box-shadow: var(--shadow-sm);
  color: var(--color-terracotta-deep);
  font-size: 0.6875rem;
  font-weight: 700;
  letter-spacing: 0.08em;
  text-align: center;
  text-transform: uppercase;
  white-space: nowrap;

  b {
    color: var(--color-leaf-deep);
    font: 500 1.625rem / 1 var(--font-display);
    letter-spacing: 0;
  }
`;

/** The event's day where it takes place. Decorative: the full date is always written beside it. */
export function DateTile({ event }: { event: CommunityEvent }): ReactElement {
  const { formatDate } = useIntl();
  const { event_date: date, time_zone: timeZone } = event;
  return (
    <Tile aria-hidden>
      <b>{formatDate(date, { day: 'numeric', timeZone })}</b>
      {formatDate(date, { month: 'short', timeZone })}
    </Tile>
  );
}
