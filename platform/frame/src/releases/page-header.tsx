import { RELEASES_PAGE_PATH, type Registry } from '@bouture/shared/registry';
import { useLanguage, useSession, useSite } from '@bouture/shared/runtime';
import { Container, LanguageToggle, Logo } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Top = styled(Container)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2) var(--space-4);
  min-height: 4.5rem;
  padding-block: var(--space-2);

  > a {
    display: flex;
    text-decoration: none;
  }
`;

const Band = styled.nav`
  background: var(--color-sage);
  font-size: var(--text-sm);

  > div {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-5);
  }

  a {
    padding-block: 0.65rem;
    color: var(--color-ink);
    font-weight: 550;
    text-decoration: none;
    text-underline-offset: 0.5em;
  }

  a:is(:hover, [aria-current]) {
    color: var(--color-leaf);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--color-terracotta);
  }
`;

/** A moderator keeps the back office's tabs, as plain links into the site. */
export function PageHeader({ registry }: { registry: Registry }): ReactNode {
  const site = useSite();
  const { formatMessage } = useIntl();
  const [language] = useLanguage();
  const { user } = useSession();
  const tabs = Object.values(registry.apps)
    .flatMap(({ menu }) => menu)
    .filter(({ access, place }) => access === 'moderator' && place !== 'footer')
    .sort((a, b) => a.order - b.order);
  return (
    <header>
      <Top>
        <a href="/" aria-label={formatMessage({ id: 'releases.home' }, { site: site.name })}>
          <Logo />
        </a>
        <LanguageToggle />
      </Top>
      {user?.role === 'moderator' && (
        <Band aria-label={formatMessage({ id: 'releases.backOffice' })}>
          <Container>
            {tabs.map(({ to, label }) => (
              <a key={to} href={to}>
                {label[language]}
              </a>
            ))}
            <a href={RELEASES_PAGE_PATH} aria-current="page">
              {formatMessage({ id: 'releases.title' })}
            </a>
          </Container>
        </Band>
      )}
    </header>
  );
}
