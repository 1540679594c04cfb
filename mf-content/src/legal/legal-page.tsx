import { Link } from '@bouture/shared/router';
import { Page, Panel, Stack, withMessages } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { ContactAddress } from '../contact/contact-address';
import { Lines } from '../lines';
import { SiteTexts } from '../site-texts';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

const PARTIES = ['publisher', 'director', 'host'] as const;

const Part = styled.section`
  display: grid;
  gap: var(--space-2);

  h2 {
    font-size: var(--text-xl);
  }
`;

function LegalPage(): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <Page narrow title={formatMessage({ id: 'legal.title' })} lead={formatMessage({ id: 'legal.lead' })}>
      <SiteTexts height="28rem">
        {({ legal }) => (
          <Panel>
            <Stack $gap={6}>
              {PARTIES.map((party) => (
                <Part key={party} aria-labelledby={`legal-${party}`}>
                  <h2 id={`legal-${party}`}>{formatMessage({ id: `legal.${party}` })}</h2>
                  <Lines>{legal[party] || formatMessage({ id: 'legal.missing' })}</Lines>
                </Part>
              ))}
              <Part aria-labelledby="legal-contact">
                <h2 id="legal-contact">{formatMessage({ id: 'legal.contact' })}</h2>
                <ContactAddress />
                <p>
                  <Link to="/contact">{formatMessage({ id: 'legal.contactForm' })}</Link>
                </p>
              </Part>
            </Stack>
          </Panel>
        )}
      </SiteTexts>
    </Page>
  );
}

export default withMessages(LegalPage, { fr, en });
