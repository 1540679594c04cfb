import { useLanguage, useSite } from '@bouture/shared/runtime';
import { Notice, Page, Section, withMessages } from '@bouture/shared/ui';
import { Flower2, GraduationCap, LockKeyhole, Recycle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Points } from '../points';
import { SiteTexts } from '../site-texts';
import { contactLink } from './contact-link';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { PolicyCards } from './policy-cards';

const PLEDGES = [
  ['biodiversity', Flower2],
  ['practices', Recycle],
  ['education', GraduationCap],
  ['protection', LockKeyhole],
] as const;

const Pledge = styled(Section)`
  margin-block: var(--space-7);
  padding-inline: clamp(var(--space-5), 4vw, var(--space-7));
  border-radius: var(--radius-lg);
  background: var(--color-sage);
`;

function PledgeAndNotice(): ReactElement {
  const { formatMessage } = useIntl();
  const { name: site } = useSite();
  const pledges = PLEDGES.map(([name, Icon]) => ({
    Icon,
    title: formatMessage({ id: `privacy.pledge.${name}.title` }),
    text: formatMessage({ id: `privacy.pledge.${name}.text` }),
  }));

  return (
    <>
      <Pledge title={formatMessage({ id: 'privacy.pledge.title' })}>
        <Points points={pledges} />
      </Pledge>
      <Notice tone="warning" role="note" title={formatMessage({ id: 'privacy.notice.title' })}>
        {formatMessage({ id: 'privacy.notice.text' }, { site, link: contactLink })}
      </Notice>
    </>
  );
}

function PrivacyPage(): ReactElement {
  const { formatMessage } = useIntl();
  const [language] = useLanguage();
  return (
    <Page title={formatMessage({ id: 'privacy.title' })} lead={formatMessage({ id: 'privacy.subtitle' })}>
      <SiteTexts height="40rem">
        {({ privacy, legal }) => (
          <>
            <PolicyCards written={privacy[language]} legal={legal} />
            {!privacy[language] && <PledgeAndNotice />}
          </>
        )}
      </SiteTexts>
    </Page>
  );
}

export default withMessages(PrivacyPage, { fr, en });
