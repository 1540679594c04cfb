import { useSession } from '@bouture/shared/runtime';
import { Dialog, LanguageToggle, media } from '@bouture/shared/ui';
import { Activity, LayoutList, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { apiMode } from '../api-mode/api-mode';
import { ApiModeChoices } from '../api-mode/api-mode-choices';
import { personaOf } from '../sign-in/personas';
import { SignIn } from '../sign-in/sign-in';
import { useSubject } from '../subject';
import { PageList } from './page-list';

/* Dark, so that nobody takes it for a part of the remote. */
const Band = styled.header`
  --color-focus: var(--color-terracotta-soft);
  position: sticky;
  top: 0;
  z-index: 10;
  display: grid;
  grid-template: 'name language' 'tools tools' / minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 var(--space-3);
  height: var(--header-height);
  padding: var(--space-1) var(--space-3);
  background: var(--color-leaf-deep);
  color: var(--color-paper);
  white-space: nowrap;

  @media ${media.tablet} {
    grid-template: 'name tools language' / minmax(0, 1fr) auto auto;
    padding-inline: var(--space-5);
  }
`;

const Name = styled.p`
  overflow: hidden;
  line-height: 1.25;
  text-overflow: ellipsis;
  white-space: nowrap;

  strong {
    display: block;
    font: 600 var(--text-md) / 1.25 var(--font-display);
  }

  small {
    color: var(--color-sage);
    font-size: var(--text-xs);
  }
`;

const Tools = styled.div`
  grid-area: tools;
  display: flex;
  gap: var(--space-2);
`;

const Tool = styled.button`
  display: flex;
  flex: 1 0 auto;
  align-items: center;
  justify-content: center;
  gap: 0.375rem;
  min-width: 0;
  height: 2.25rem;
  padding: 0 var(--space-3);
  border: 1px solid var(--color-leaf-bright);
  border-radius: var(--radius-full);
  background: none;
  font-size: var(--text-xs);
  font-weight: 600;

  &:last-child {
    flex-shrink: 1;
    max-width: 16rem;
  }

  &:hover {
    background: var(--color-leaf);
  }

  &[data-unusual='true'] {
    border-color: transparent;
    background: var(--color-warning-soft);
    color: var(--color-warning);
  }

  @media (max-width: 420px) {
    svg {
      display: none;
    }
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
`;

export function Bar(): ReactNode {
  const { formatMessage } = useIntl();
  const { app, release, standing = 'local', preview } = useSubject();
  const { user } = useSession();
  const [open, setOpen] = useState<'pages' | 'api' | 'signIn'>();
  const close = (): void => setOpen(undefined);
  const persona = formatMessage({ id: `persona.${personaOf(user)}` });

  return (
    <>
      <Band>
        <Name>
          <strong translate="no">{app}</strong>{' '}
          <small>
            {release.version} · {formatMessage({ id: `standing.${standing}` }, { preview })}
          </small>
        </Name>
        <Tools>
          <Tool aria-haspopup="dialog" onClick={() => setOpen('pages')}>
            <LayoutList size={16} />
            {formatMessage({ id: 'pages.open' })}
          </Tool>
          <Tool aria-haspopup="dialog" data-unusual={apiMode !== 'normal'} onClick={() => setOpen('api')}>
            <Activity size={16} />
            {formatMessage({ id: 'api.open' }, { mode: apiMode })}
          </Tool>
          <Tool aria-haspopup="dialog" onClick={() => setOpen('signIn')}>
            <UserRound size={16} />
            <span>{user ? `${persona} · ${user.name}` : persona}</span>
          </Tool>
        </Tools>
        <LanguageToggle />
      </Band>
      {open && (
        <Dialog title={formatMessage({ id: `${open}.title` })} size="sm" onClose={close}>
          {open === 'pages' && <PageList onDone={close} />}
          {open === 'api' && <ApiModeChoices />}
          {open === 'signIn' && <SignIn onDone={close} />}
        </Dialog>
      )}
    </>
  );
}
