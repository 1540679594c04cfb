import { CATEGORIES, type Article } from '@bouture/shared/contract';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** The six plant categories are translated. Any other name reads as its author wrote it. */
export function CategoryName({ article }: { article: Article }): ReactNode {
  const intl = useIntl();
  const { name } = article.article_category;
  const known = CATEGORIES.find((category) => category === name);
  return known ? intl.formatMessage({ id: `category.${known}` }) : name;
}
