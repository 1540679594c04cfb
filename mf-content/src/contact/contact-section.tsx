import { Lead, Panel, Stack } from '@bouture/shared/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Illustration } from '../illustration';
import care from '../pictures/workshop-care.svg';
import { Split } from '../split';

/** On a narrow screen it would push the form out of sight. */
const SidePicture = styled(Illustration)`
  display: none;
  max-width: 26rem;
  margin-top: var(--space-4);

  @media (min-width: 900px) {
    display: block;
  }
`;

interface ContactSectionProps {
  heading: 'h1' | 'h2';
  form: ReactNode;
  /** Shown under the introduction. */
  children?: ReactNode;
}

export function ContactSection({ heading: Heading, form, children }: ContactSectionProps): ReactElement {
  const { formatMessage } = useIntl();
  const titleId = useId();
  return (
    <Split as="section" aria-labelledby={titleId}>
      <Stack $gap={3}>
        <Heading id={titleId}>{formatMessage({ id: 'contact.title' })}</Heading>
        <Lead>{formatMessage({ id: 'contact.lead' })}</Lead>
        {children}
        <SidePicture src={care} alt="" loading="lazy" />
      </Stack>
      <Panel>{form}</Panel>
    </Split>
  );
}
