import { Link } from '@bouture/shared/router';
import { Slot } from '@bouture/shared/runtime';
import { Container, LanguageToggle, Logo, useIsMobile } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { MenuLinks } from './menu-links';
import { SessionButtons } from './session-buttons';
import { SlideInMenu } from './slide-in-menu';
import { useMenu } from './use-menu';

const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: 10;
  height: var(--header-height);
  background: var(--color-paper);
  box-shadow: 0 1px var(--color-line);
`;

const Row = styled(Container)`
  display: grid;
  grid-template: 'logo account' 1fr / auto 1fr;
  align-items: center;
  column-gap: var(--space-6);
  height: 100%;
  font-size: var(--text-sm);

  @media (min-width: 768px) {
    grid-template: 'logo account' 1fr 'site site' auto / auto 1fr;
  }

  @media (min-width: 1200px) {
    grid-template: 'logo site account' 1fr / auto 1fr auto;
  }
`;

const Home = styled(Link)`
  grid-area: logo;
  display: flex;
  text-decoration: none;
`;

/* Remotes add entries, so the row scrolls before it would overflow. */
const SiteLinks = styled.nav`
  grid-area: site;
  display: flex;
  gap: var(--space-5);
  margin: -4px;
  padding: 4px;
  overflow-x: auto;
`;

const AccountLinks = styled.nav`
  grid-area: account;
  display: flex;
  align-items: center;
  justify-content: end;
  gap: var(--space-2);

  > a[data-menu-link] {
    margin-right: var(--space-3);
  }
`;

const Badge = styled(Link)`
  text-decoration: none;

  &:empty {
    display: none;
  }
`;

export function Header(): ReactNode {
  const { formatMessage } = useIntl();
  const menu = useMenu();
  const isMobile = useIsMobile();

  return (
    <Bar>
      <Row>
        <Home to="/" aria-label={formatMessage({ id: 'header.home' })}>
          <Logo />
        </Home>
        {isMobile ? (
          <AccountLinks as="div">
            {menu.account.map(
              ({ to, badge }) =>
                badge && (
                  <Badge key={to} to={to}>
                    <Slot name={badge} />
                  </Badge>
                ),
            )}
            <LanguageToggle />
            <SlideInMenu />
          </AccountLinks>
        ) : (
          <>
            <SiteLinks aria-label={formatMessage({ id: 'header.siteLinks' })}>
              <MenuLinks entries={menu.site} />
            </SiteLinks>
            <AccountLinks aria-label={formatMessage({ id: 'header.accountLinks' })}>
              <MenuLinks entries={menu.account} />
              <LanguageToggle />
              <SessionButtons compact />
            </AccountLinks>
          </>
        )}
      </Row>
    </Bar>
  );
}
