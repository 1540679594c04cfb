import { isEdited, type Site } from '@bouture/shared/contract';
import { defineCache, useResource } from '@bouture/shared/data';
import { useSite } from '@bouture/shared/runtime';
import { ErrorState, Skeleton } from '@bouture/shared/ui';
import type { ReactNode } from 'react';

export type Texts = Pick<Site, 'about' | 'privacy' | 'legal'>;

export const SITE_CACHE = defineCache('site-texts', 1);

const UNWRITTEN: Texts = {
  about: { fr: '', en: '' },
  privacy: { fr: '', en: '' },
  legal: { publisher: '', director: '', host: '', controller: '', retention: '' },
};

interface SiteTextsProps {
  /** Of the room that is kept for the texts while they load. */
  height: string;
  children: (texts: Texts) => ReactNode;
}

/** Gives the texts that moderators wrote. A site that they never edited has none, and so waits for nothing. */
export function SiteTexts({ height, children }: SiteTextsProps): ReactNode {
  const site = useSite();
  const { data, error, retry } = useResource(SITE_CACHE, '/site');
  const texts = data ?? (isEdited(site) ? undefined : UNWRITTEN);
  if (texts) return <div data-built-in>{children(texts)}</div>;
  return error ? <ErrorState message={error.message} onRetry={retry} /> : <Skeleton height={height} />;
}
