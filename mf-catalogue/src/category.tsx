import { CATEGORIES, type Category } from '@bouture/shared/contract';
import { Eyebrow } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function CategoryLabel({ category }: { category: Category }): ReactNode {
  return <Eyebrow>{useIntl().formatMessage({ id: `category.${category}` })}</Eyebrow>;
}

export function CategoryOptions(): ReactNode {
  const { formatMessage } = useIntl();
  return CATEGORIES.map((category) => (
    <option key={category} value={category}>
      {formatMessage({ id: `category.${category}` })}
    </option>
  ));
}
