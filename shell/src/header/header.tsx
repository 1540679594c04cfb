import { Link } from '@bouture/shared/router';
import { Slot } from '@bouture/shared/runtime';
import { LanguageToggle, useIsMobile } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import HeaderBar from './header-bar';
import { MenuLinks } from './menu-links';
import { SessionButtons } from './session-buttons';
import { SlideInMenu } from './slide-in-menu';
import { useMenu } from '../use-menu';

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
    <HeaderBar>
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
    </HeaderBar>
  );
}
