import type { Site } from '@bouture/shared/contract';
import { useCacheWriter } from '@bouture/shared/data';
import { useSetSite } from '@bouture/shared/runtime';
import { ErrorState, Page, Skeleton, Stack, withMessages } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SITE_CACHE } from '../../site-texts';
import { useSavedItem } from '../editor/use-saved-item';
import { withOfficeMessages } from '../with-office-messages';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { SiteForm } from './site-form';
import { ToFillIn } from './to-fill-in';

function SitePage(): ReactElement {
  const { formatMessage } = useIntl();
  const { item, error, reload, put } = useSavedItem<Site>('/site');
  const setSite = useSetSite();
  const writeCache = useCacheWriter<Site>(SITE_CACHE);

  function show(site: Site): void {
    put(site);
    setSite(site);
    writeCache('/site', () => site);
  }

  function content(): ReactNode {
    if (!item)
      return error ? <ErrorState message={error.message} onRetry={reload} /> : <Skeleton height="52rem" />;
    return (
      <Stack $gap={5}>
        <ToFillIn site={item} />
        <SiteForm site={item} onSite={show} />
      </Stack>
    );
  }

  return (
    <Page narrow title={formatMessage({ id: 'site.title' })} lead={formatMessage({ id: 'site.lead' })}>
      {content()}
    </Page>
  );
}

export default withOfficeMessages(withMessages(SitePage, { fr, en }));
