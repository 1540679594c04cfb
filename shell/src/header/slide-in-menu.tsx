import { useLocation } from '@bouture/shared/router';
import { useSession } from '@bouture/shared/runtime';
import { Avatar, Dialog, IconButton } from '@bouture/shared/ui';
import { Menu } from 'lucide-react';
import { startTransition, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { MenuLinks } from './menu-links';
import { SessionButtons } from './session-buttons';
import { useMenu } from '../use-menu';

const Identity = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  margin-bottom: var(--space-4);
  padding: var(--space-3);
  border-radius: var(--radius-md);
  border: 1px solid var(--color-line);

  strong {
    display: block;
  }
`;

const Group = styled.nav`
  display: grid;
  font-size: var(--text-lg);

  & + & {
    margin-top: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--color-line);
  }
`;

const Buttons = styled.div`
  display: grid;
  gap: var(--space-3);
  margin-top: var(--space-4);
`;

export function SlideInMenu(): ReactNode {
  const { formatMessage } = useIntl();
  const { user } = useSession();
  const menu = useMenu();
  // It belongs to the history entry on which it was opened, so any navigation closes it.
  const { key } = useLocation();
  const [openedOn, setOpenedOn] = useState<string>();
  if (openedOn && openedOn !== key) setOpenedOn(undefined);
  // A modal dialog restyles the whole page. The tap is answered first.
  const open = (): void => startTransition(() => setOpenedOn(key));
  const title = formatMessage({ id: 'header.menu' });

  return (
    <>
      <IconButton label={title} icon={<Menu />} aria-haspopup="dialog" onClick={open} />
      {openedOn === key && (
        <Dialog variant="side" title={title} onClose={() => setOpenedOn(undefined)}>
          {user && (
            <Identity>
              <Avatar name={user.name} />
              <p>
                <strong>{user.name}</strong> {user.email}
              </p>
            </Identity>
          )}
          <Group aria-label={formatMessage({ id: 'header.siteLinks' })}>
            <MenuLinks entries={menu.site} />
          </Group>
          <Group aria-label={formatMessage({ id: 'header.accountLinks' })}>
            <MenuLinks entries={menu.account} />
            <Buttons>
              <SessionButtons />
            </Buttons>
          </Group>
        </Dialog>
      )}
    </>
  );
}
