import { DEFAULT_IDENTITY, isEdited, PROFILE_PATH } from '@bouture/shared/contract';
import { authPath } from '@bouture/shared/router';
import { useLanguage, useSession, useSite } from '@bouture/shared/runtime';
import {
  ButtonLink,
  Cluster,
  Container,
  DocumentTitle,
  Lead,
  media,
  Panel,
  Paragraphs,
  Stack,
  withMessages,
} from '@bouture/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Band, onDeepGreen } from '../band';
import { Illustration } from '../illustration';
import care from '../pictures/workshop-care.svg';
import group from '../pictures/workshop-group.svg';
import house from '../pictures/workshop-house.svg';
import { SiteTexts } from '../site-texts';
import { Split } from '../split';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

const AIMS = [
  ['mission', care],
  ['vision', house],
] as const;

const Tagline = styled(Container)`
  ${onDeepGreen}
  display: grid;
  justify-items: center;
  gap: var(--space-4);
  padding-block: clamp(var(--space-6), 5vw, var(--space-8));
  text-align: center;

  h2 {
    font-size: clamp(1.875rem, 1.4rem + 2vw, 3rem);
  }
`;

const Aims = styled(Container)`
  display: grid;
  gap: clamp(var(--space-5), 3vw, var(--space-6));
  padding-block: clamp(var(--space-7), 7vw, var(--space-9));

  @media ${media.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Aim = styled(Panel)`
  display: grid;
  align-content: start;
  gap: var(--space-3);

  img {
    margin-bottom: var(--space-3);
    border-radius: var(--radius-md);
  }
`;

function AboutPage(): ReactElement {
  const { formatMessage } = useIntl();
  const { user } = useSession();
  const [language] = useLanguage();
  const site = useSite();
  // Only the built-in name is known to fit after "de", and to mean a cutting.
  const wording = isEdited(site) && site.name !== DEFAULT_IDENTITY.name ? 'about.renamed' : 'about';
  const title = formatMessage({ id: `${wording}.title` }, { site: site.name });

  return (
    <>
      <DocumentTitle title={title} />
      <Split>
        <Stack $gap={5}>
          <h1 tabIndex={-1} data-built-in>
            {title}
          </h1>
          <SiteTexts height="12rem">
            {({ about }) =>
              about[language] ? (
                <Paragraphs text={about[language]} />
              ) : (
                <Stack $gap={5}>
                  <Lead>{formatMessage({ id: `${wording}.description1` })}</Lead>
                  <Lead>{formatMessage({ id: 'about.description2' })}</Lead>
                </Stack>
              )
            }
          </SiteTexts>
          {/* The home page's invitation to join leads here, so the next step is here too. */}
          <Cluster $gap={5}>
            <ButtonLink to={user ? PROFILE_PATH : authPath('register')} color="green" size="lg">
              {formatMessage({ id: user ? 'about.offer' : 'about.register' })}
            </ButtonLink>
            <ButtonLink to="/contact" variant="text" color="green" size="md">
              {formatMessage({ id: 'contact.title' })}
              <ArrowRight />
            </ButtonLink>
          </Cluster>
        </Stack>
        <Illustration src={group} alt={formatMessage({ id: 'about.picture' })} fetchPriority="high" />
      </Split>
      <Band $ground="leaf-deep">
        <Tagline $narrow>
          <h2>{formatMessage({ id: 'about.tagline' })}</h2>
          <Lead>{formatMessage({ id: 'about.taglineText' })}</Lead>
        </Tagline>
      </Band>
      <Aims>
        {AIMS.map(([name, picture]) => (
          <Aim key={name}>
            <Illustration src={picture} alt="" loading="lazy" />
            <h2>{formatMessage({ id: `about.${name}.title` })}</h2>
            <Lead>{formatMessage({ id: `about.${name}.text` })}</Lead>
          </Aim>
        ))}
      </Aims>
    </>
  );
}

export default withMessages(AboutPage, { fr, en });
