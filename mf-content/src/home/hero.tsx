import { DEFAULT_IDENTITY } from '@bouture/shared/contract';
import { useLanguage, useSite } from '@bouture/shared/runtime';
import { ButtonLink, Cluster, Eyebrow, Lead, Stack } from '@bouture/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Illustration } from '../illustration';
import apartment from '../pictures/apartment.svg';
import { Split } from '../split';

const Title = styled.h1`
  font-size: clamp(2.5rem, 1.6rem + 3.3vw, 4.25rem);
  line-height: 1.03;

  span {
    color: var(--color-terracotta);
  }
`;

export function Hero(): ReactElement {
  const { formatMessage } = useIntl();
  const [language] = useLanguage();
  const tagline = useSite().tagline[language];
  const isBuiltIn = tagline === DEFAULT_IDENTITY.tagline[language];
  return (
    <Split>
      <Stack $gap={5}>
        <Eyebrow data-built-in>{isBuiltIn ? formatMessage({ id: 'home.hero.eyebrow' }) : tagline}</Eyebrow>
        <Title tabIndex={-1}>
          {formatMessage({ id: 'home.hero.title' }, { accent: (words) => <span key="accent">{words}</span> })}
        </Title>
        <Lead>{formatMessage({ id: 'home.hero.lead' })}</Lead>
        <Cluster $gap={5}>
          <ButtonLink to="/about" color="green" size="lg">
            {formatMessage({ id: 'home.hero.join' })}
          </ButtonLink>
          <ButtonLink to="/announcements" variant="text" color="green" size="md">
            {formatMessage({ id: 'home.hero.browse' })}
            <ArrowRight />
          </ButtonLink>
        </Cluster>
      </Stack>
      <Illustration src={apartment} alt={formatMessage({ id: 'home.hero.picture' })} fetchPriority="high" />
    </Split>
  );
}
