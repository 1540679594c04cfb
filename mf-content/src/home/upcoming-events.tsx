import { eventPath } from '@bouture/shared/contract';
import { CardTitle, Container, Section } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Band, onDeepGreen } from '../band';
import { fallbackPicture } from '../events/fallback-picture';
import { WhenAndWhere } from '../events/when-and-where';
import { useHandOver, EVENTS, useEvents } from '../requests';
import { Preview, PREVIEW_SIZE } from './preview';
import { Teaser, TeaserSkeleton } from '../teaser';

/** On a wide screen the heading stands beside the agenda. */
const SideHeaded = styled(Section)`
  > :first-child {
    ${onDeepGreen}
  }

  @media (min-width: 1024px) {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 7fr);
    align-items: start;
    gap: var(--space-8);
  }
`;

const Agenda = styled.ul`
  ${onDeepGreen}
  padding: 0;
  list-style: none;

  li + li {
    margin-top: var(--space-5);
    padding-top: var(--space-5);
    border-top: 1px solid var(--color-line);
  }

  @media (min-width: 520px) {
    --teaser-columns: 10rem minmax(0, 1fr);
    --teaser-ratio: 4 / 3;
    --teaser-align: center;
    --teaser-title: var(--text-xl);
  }
`;

export function UpcomingEvents(): ReactElement {
  const { formatMessage } = useIntl();
  const events = useEvents({ size: PREVIEW_SIZE });
  const handOver = useHandOver(EVENTS);

  return (
    <Band $ground="leaf-deep">
      <Container>
        <SideHeaded
          eyebrow={formatMessage({ id: 'home.events.eyebrow' })}
          title={formatMessage({ id: 'home.events.title' })}
          lead={formatMessage({ id: 'events.lead' })}
          action={{ to: '/events', label: formatMessage({ id: 'home.events.all' }) }}
        >
          <Preview
            list={events}
            Layout={Agenda}
            skeleton={<TeaserSkeleton />}
            empty={formatMessage({ id: 'events.noneUpcoming' })}
          >
            {(event) => (
              <Teaser picture={{ path: event.image, fallback: fallbackPicture(event) }}>
                <CardTitle to={eventPath(event.id)} onClick={() => handOver(event)}>
                  {event.title}
                </CardTitle>
                <WhenAndWhere event={event} />
              </Teaser>
            )}
          </Preview>
        </SideHeaded>
      </Container>
    </Band>
  );
}
