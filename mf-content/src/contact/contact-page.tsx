import { DocumentTitle } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ContactAddress } from './contact-address';
import { ContactForm } from './contact-form';
import { ContactSection } from './contact-section';

export default function ContactPage(): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <>
      <DocumentTitle title={formatMessage({ id: 'contact.title' })} />
      <ContactSection heading="h1" form={<ContactForm />}>
        <ContactAddress />
      </ContactSection>
    </>
  );
}
