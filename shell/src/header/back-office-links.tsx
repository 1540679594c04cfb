import { RELEASES_PAGE_PATH } from '@bouture/shared/registry';
import { useLocation } from '@bouture/shared/router';
import { Container } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { MenuLinks } from './menu-links';
import { useMenu } from '../use-menu';

const Band = styled.nav`
  background: var(--color-sage);
  font-size: var(--text-sm);

  > div {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-5);
  }
`;

/** That page is the frame's, so its link loads another document. */
const RELEASES_TAB = { to: RELEASES_PAGE_PATH, label: { fr: 'Versions', en: 'Releases' } };

/** Shown on the moderators' pages, which come from several remotes. */
export function BackOfficeLinks(): ReactNode {
  const { formatMessage } = useIntl();
  const { backOffice } = useMenu();
  const { pathname } = useLocation();
  if (!backOffice.some(({ to }) => `${pathname}/`.startsWith(`${to}/`))) return null;
  return (
    <Band aria-label={formatMessage({ id: 'header.backOffice' })}>
      <Container>
        <MenuLinks entries={[...backOffice, RELEASES_TAB]} />
      </Container>
    </Band>
  );
}
