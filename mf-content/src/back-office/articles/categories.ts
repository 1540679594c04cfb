import type { ArticleCategory } from '@bouture/shared/contract';
import { useResource, type Resource } from '@bouture/shared/data';
import { useIntl } from 'react-intl';
import { categoryLabel } from '../../articles/category-name';
import { OFFICE_CACHE } from '../caches';

export const CATEGORIES_PATH = '/moderation/article-categories';

/** In the alphabetical order of what the moderator reads. */
export function useCategories(): Resource<ArticleCategory[]> {
  const intl = useIntl();
  const categories = useResource(OFFICE_CACHE, CATEGORIES_PATH);
  const data = categories.data?.toSorted((a, b) =>
    categoryLabel(intl, a.name).localeCompare(categoryLabel(intl, b.name), intl.locale),
  );
  return { ...categories, data };
}
