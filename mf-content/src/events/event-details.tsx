import type { CommunityEvent } from '@bouture/shared/contract';
import { DateText, Eyebrow, media, Paragraphs } from '@bouture/shared/ui';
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
          <DateText value={event.event_date} dateStyle="full" time timeZone={event.time_zone} />
        </Fact>
        <Fact label={formatMessage({ id: 'events.location' })}>{event.location}</Fact>
        <Fact label={formatMessage({ id: 'events.organizedBy' })}>{event.organized_by}</Fact>
        <Fact label={formatMessage({ id: 'events.organizerEmail' })}>
          <a href={mailto(event.organizer_email)}>{event.organizer_email}</a>
        </Fact>
      </Facts>
      <Paragraphs text={event.description} />
    </>
  );
}
