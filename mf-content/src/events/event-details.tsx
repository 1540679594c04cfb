import type { CommunityEvent } from '@bouture/shared/contract';
import { DateText, Eyebrow, LinkedText, media, Paragraphs } from '@bouture/shared/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { mailto } from '../mailto';
import { PastBadge } from './past-badge';

const Facts = styled.dl`
  display: grid;
  gap: var(--space-4) var(--space-6);
  padding-bottom: var(--space-5);
  border-bottom: 1px solid var(--color-line);

  @media ${media.tablet} {
    grid-template-columns: 3fr 2fr;
  }
`;

const CalendarLink = styled.a`
  display: flex;
  align-items: center;
  gap: 0.4em;
  width: fit-content;
  padding-block: var(--space-1);
`;

function Fact({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <Eyebrow as="dt">{label}</Eyebrow>
      <dd>{children}</dd>
    </div>
  );
}

export function EventDetails({ event }: { event: CommunityEvent }): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <>
      <PastBadge event={event} />
      <Facts>
        <Fact label={formatMessage({ id: 'events.date' })}>
          <DateText
            value={event.event_date}
            until={event.end_date}
            dateStyle="full"
            time
            timeZone={event.time_zone}
          />
          <CalendarLink href={`/api/events/${event.id}/calendar`} download>
            <CalendarPlus size={16} />
            {formatMessage({ id: 'events.addToCalendar' })}
          </CalendarLink>
        </Fact>
        <Fact label={formatMessage({ id: 'events.location' })}>
          <LinkedText text={event.location} trusted />
        </Fact>
        <Fact label={formatMessage({ id: 'events.organizedBy' })}>{event.organized_by}</Fact>
        <Fact label={formatMessage({ id: 'events.organizerEmail' })}>
          <a href={mailto(event.organizer_email)}>{event.organizer_email}</a>
        </Fact>
      </Facts>
      <Paragraphs text={event.description}>{(line) => <LinkedText text={line} trusted />}</Paragraphs>
    </>
  );
}
