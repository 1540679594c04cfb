import { findFillers, findRoute } from '@bouture/shared/registry';
import { useLanguage } from '@bouture/shared/runtime';
import { ButtonLink, Page } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { createIntl, useIntl } from 'react-intl';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { messages } from '../messages';
import { firstPath, useSubject } from '../subject';

const Outline = styled.div`
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-6) var(--space-4);
  border: 2px dashed var(--color-line-strong);
  border-radius: var(--radius-lg);
  background: var(--color-paper-deep);
  color: var(--color-ink-soft);
  text-align: center;

  strong {
    color: var(--color-ink);
  }

  a {
    margin-top: var(--space-4);
  }
`;

export function SlotPlaceholder({ name }: { name: string }): ReactNode {
  // It stands inside a remote's page, where the messages at hand are that remote's.
  const [locale] = useLanguage();
  const { formatMessage, formatList } = createIntl({ locale, messages: messages[locale] });
  const { app, registry } = useSubject();
  const owners = findFillers(registry.apps, name)
    .map((filler) => filler.app)
    .filter((other) => other !== app);
  return (
    <Outline role="note">
      <strong>{name}</strong>{' '}
      {formatMessage({ id: 'placeholder.slot' }, { count: owners.length, owners: formatList(owners) })}
    </Outline>
  );
}

export function PagePlaceholder(): ReactNode {
  const { formatMessage } = useIntl();
  const { app, release, registry } = useSubject();
  const { pathname, search } = useLocation();
  const owner = findRoute(registry.apps, pathname)?.app ?? app;
  return (
    <Page narrow title={formatMessage({ id: 'placeholder.title' })}>
      <Outline>
        <strong>{pathname + search}</strong>{' '}
        {formatMessage({ id: 'placeholder.page' }, { app, owner: owner === app ? 'unknown' : owner })}
        <ButtonLink to={firstPath(release)} color="green" size="md">
          {formatMessage({ id: 'placeholder.back' }, { app })}
        </ButtonLink>
      </Outline>
    </Page>
  );
}
