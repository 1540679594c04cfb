import '@bouture/shared/ui/global.css';
import './frame.css';
import {
  createHost,
  federatedImport,
  followSession,
  HostProvider,
  readBoot,
  surviveTranslation,
} from '@bouture/shared/host';
import { RELEASES_PAGE_PATH } from '@bouture/shared/registry';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { apiMode } from './api-mode/api-mode';
import { fetchIn } from './api-mode/fetch-in';
import { frameRoutes } from './frame-routes';
import { messages } from './messages';
import { SlotPlaceholder } from './pages/placeholder';
import { UnknownRelease } from './pages/unknown-release';
import { loadReleasesPage } from './releases/load-releases-page';
import { findSubject, firstPath, SubjectContext } from './subject';

async function open(): Promise<void> {
  const boot = readBoot();
  const isReleasesPage = [location.pathname, `${location.pathname}/`].includes(RELEASES_PAGE_PATH);
  const subject = isReleasesPage ? undefined : await findSubject(boot.registry);
  const releases = subject ? { [subject.app]: subject.release } : {};
  // The boot script's preloads and integrity hashes follow this choice.
  Object.assign(boot.releases, releases);
  const host = createHost({
    releases,
    importModule: federatedImport(boot),
    basename: subject?.basename,
    fetch: fetchIn(apiMode),
    storeCaches: apiMode === 'normal',
    EmptySlot: SlotPlaceholder,
  });
  void host.site.load();
  const [OwnPage] = await Promise.all([
    isReleasesPage ? loadReleasesPage() : UnknownRelease,
    host.session.rehydrate(),
  ]);

  let content = <OwnPage registry={boot.registry} />;
  if (subject) {
    const { basename, release } = subject;
    // A new tab opens the remote's first page. An entry with the router's state came from a link, and stays.
    if (history.state === null && [basename, `${basename}/`].includes(location.pathname))
      history.replaceState(null, '', basename + firstPath(release) + location.search);
    const router = createBrowserRouter(frameRoutes(host), { basename });
    followSession(host, router);
    content = (
      <SubjectContext value={subject}>
        <RouterProvider router={router} />
      </SubjectContext>
    );
  }
  createRoot(document.getElementById('root') ?? document.body).render(
    <HostProvider host={host} messages={messages}>
      {content}
    </HostProvider>,
  );
}

surviveTranslation();
void open();
