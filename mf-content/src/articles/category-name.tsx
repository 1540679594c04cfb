import { CATEGORIES, type Article } from '@bouture/shared/contract';
import type { ReactNode } from 'react';
import { useIntl, type IntlShape } from 'react-intl';

/** The six plant categories are translated. Any other name reads as its author wrote it. */
export function categoryLabel(intl: IntlShape, name: string): string {
  const known = CATEGORIES.find((category) => category === name);
  return known ? intl.formatMessage({ id: `category.${known}` }) : name;
}

export function CategoryName({ article }: { article: Article }): ReactNode {
  return categoryLabel(useIntl(), article.article_category.name);
}
