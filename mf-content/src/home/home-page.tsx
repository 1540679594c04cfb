import { Slot } from '@bouture/shared/runtime';
import { DocumentTitle } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ContactSection } from '../contact/contact-section';
import { Features } from './features';
import { Hero } from './hero';
import { LateContactForm } from './late-contact-form';
import { LatestInsights } from './latest-insights';
import { PlantSharing } from './plant-sharing';
import { UpcomingEvents } from './upcoming-events';

export default function HomePage(): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <>
      <DocumentTitle title={formatMessage({ id: 'home.title' })} />
      <Hero />
      <Features />
      <PlantSharing />
      <LatestInsights />
      <UpcomingEvents />
      <Slot name="home.sections" />
      <ContactSection heading="h2" form={<LateContactForm />} />
    </>
  );
}
