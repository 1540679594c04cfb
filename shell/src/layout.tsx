import { RouteError, type RouteHandle } from '@bouture/shared/host';
import { createContext, use, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Outlet, ScrollRestoration, useMatches, type Location } from 'react-router-dom';
import { styled } from 'styled-components';
import { Footer } from './footer';
import { BackOfficeLinks } from './header/back-office-links';
import { Header } from './header/header';
import { OfflineNotice } from './offline-notice';
import { ProgressBar } from './progress-bar';
import { useDropPageTags } from './use-drop-page-tags';
import { useEarlyScroll } from './use-early-scroll';
import { useRouteFocus } from './use-route-focus';

const SkipLink = styled.a`
  position: fixed;
  inset: var(--space-2) auto auto var(--space-2);
  z-index: 30;
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-md);
  background: var(--color-surface);
  box-shadow: var(--shadow-md);

  &:not(:focus) {
    translate: 0 -200%;
    box-shadow: none;
  }
`;

/* At least a screen tall, so that the footer is out of sight while a page fills. */
const Main = styled.main<{ $bare: boolean }>`
  min-height: ${({ $bare }) => ($bare ? '100dvh' : 'calc(100dvh - var(--header-height))')};
`;

/** The router gives every page opened cold the same key, which would hand one page's scroll to the next. */
function scrollKey({ key, pathname, search }: Location): string {
  return key === 'default' ? pathname + search : key;
}

const SetPageFailed = createContext<(failed: boolean) => void>(() => undefined);

/** Brings header and footer back on a bare route, where an error would leave no way out. */
export function FailedPage(): ReactNode {
  const report = use(SetPageFailed);
  useLayoutEffect(() => {
    report(true);
    return () => report(false);
  }, [report]);
  return <RouteError />;
}

export function Layout(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const [failed, setFailed] = useState(false);
  const handle = useMatches().at(-1)?.handle as RouteHandle | undefined;
  const bare = handle?.layout === 'bare' && !failed;
  useRouteFocus(main);
  useEarlyScroll();
  useDropPageTags();

  return (
    <>
      {!bare && (
        <SkipLink
          href="#main"
          onClick={(event) => {
            event.preventDefault();
            main.current?.focus();
          }}
        >
          <FormattedMessage id="layout.skipToContent" />
        </SkipLink>
      )}
      <ProgressBar />
      {!bare && <Header />}
      <OfflineNotice />
      {!bare && <BackOfficeLinks />}
      <Main id="main" ref={main} tabIndex={-1} $bare={bare}>
        <SetPageFailed value={setFailed}>
          <Outlet />
        </SetPageFailed>
      </Main>
      {!bare && <Footer />}
      <ScrollRestoration getKey={scrollKey} />
    </>
  );
}
