import { RELEASES_PAGE_PATH } from '@bouture/shared/registry';
import type { MenuEntry } from '@bouture/shared/remote';
import { NavLink } from '@bouture/shared/router';
import { Slot, useLanguage } from '@bouture/shared/runtime';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const MenuLink = styled(NavLink)`
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2.75rem;
  color: var(--color-ink);
  font-weight: 550;
  text-decoration: none;
  white-space: nowrap;

  &:hover,
  &[aria-current='page'] {
    color: var(--color-leaf);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--color-line-strong);
    text-underline-offset: 0.5em;
  }

  &[aria-current='page'] {
    text-decoration-color: var(--color-terracotta);
  }
`;

export function MenuLinks({ entries }: { entries: Omit<MenuEntry, 'order'>[] }): ReactNode {
  const [language] = useLanguage();
  return entries.map(({ to, label, badge }) => (
    <MenuLink key={to} to={to} reloadDocument={to === RELEASES_PAGE_PATH} data-menu-link>
      {label[language]}
      {badge && <Slot name={badge} />}
    </MenuLink>
  ));
}
