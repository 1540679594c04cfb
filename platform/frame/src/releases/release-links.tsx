import { releaseUrl, SHELL, type ListedRelease, type Registry } from '@bouture/shared/registry';
import { createContext, use, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

/** As it was when the page loaded: good for an app's routes, but not for what is live now. */
export const RegistryContext = createContext<Registry | null>(null);

const Links = styled.span`
  display: inline-flex;
  flex-wrap: wrap;
  column-gap: var(--space-4);

  td > & {
    flex-direction: column;
  }
  a {
    min-height: 1.5rem;
  }
`;

/** Whether a pin or the standalone frame accepts this release. */
export function canBeOpened({ app, status }: ListedRelease, isOnSite: boolean): boolean {
  if (app === SHELL) return false;
  return status === 'preview' || (isOnSite && ['live', 'previous', 'candidate'].includes(status));
}

/** Each opens a tab of its own, which the pin then holds, and which is not given this tab's deploy token. */
export function ReleaseLinks({ release: { app, version, preview } }: { release: ListedRelease }): ReactNode {
  const { formatMessage } = useIntl();
  const name = preview ?? version;
  const routes = use(RegistryContext)?.apps[app]?.routes ?? [];
  const page = routes.find(({ path, access }) => !path.includes(':') && access !== 'moderator')?.path ?? '/';
  const links = [
    ['links.pin', `${page}?pin=${app}@${encodeURIComponent(name)}`],
    ['links.standalone', releaseUrl(app, encodeURIComponent(name), 'standalone/')],
  ] as const;
  return (
    <Links>
      {links.map(([id, href]) => {
        const text = formatMessage({ id });
        return (
          <a
            key={id}
            href={href}
            target="_blank"
            rel="noreferrer"
            aria-label={formatMessage({ id: 'links.label' }, { text, app, name })}
          >
            {text}
          </a>
        );
      })}
    </Links>
  );
}
