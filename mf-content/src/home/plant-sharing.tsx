import { ANNOUNCEMENTS_PATH, plantPath } from '@bouture/shared/contract';
import { Slot } from '@bouture/shared/runtime';
import { CardGrid, CardSkeleton, Container, ErrorState, Section } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Band } from '../band';
import { placeholders } from './preview';

export function PlantSharing(): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <Band>
      <Container>
        <Section
          eyebrow={formatMessage({ id: 'home.plants.eyebrow' })}
          title={formatMessage({ id: 'home.plants.title' })}
          action={{ to: ANNOUNCEMENTS_PATH, label: formatMessage({ id: 'home.plants.all' }) }}
        >
          <Slot
            name="home.latest-announcements"
            loading={
              <CardGrid columns={4}>
                {placeholders(<CardSkeleton title="{title}" to={plantPath(':id')} lines={1} />)}
              </CardGrid>
            }
            failed={(retry) => <ErrorState onRetry={retry} />}
          />
        </Section>
      </Container>
    </Band>
  );
}
