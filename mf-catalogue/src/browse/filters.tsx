import { ANNOUNCE_SORTS, CATEGORIES, type AnnounceSort, type Category } from '@bouture/shared/contract';
import type { SearchFilters } from '@bouture/shared/data';
import { SearchBox, SelectField, Toolbar } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CategoryOptions } from '../category';

export const FILTERS = { q: 'text', category: ['', ...CATEGORIES], sort: ANNOUNCE_SORTS } as const;

export function Filters({ filters: { values, set } }: { filters: SearchFilters<typeof FILTERS> }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Toolbar>
      <SearchBox
        label={formatMessage({ id: 'browse.search' })}
        placeholder={formatMessage({ id: 'browse.searchPlaceholder' })}
        value={values.q}
        onChange={(q) => set({ q })}
      />
      <SelectField
        label={formatMessage({ id: 'field.category' })}
        hideLabel
        value={values.category}
        onChange={({ target }) => set({ category: target.value as Category | '' })}
      >
        <option value="">{formatMessage({ id: 'browse.allCategories' })}</option>
        <CategoryOptions />
      </SelectField>
      <SelectField
        label={formatMessage({ id: 'browse.sort' })}
        hideLabel
        value={values.sort}
        onChange={({ target }) => set({ sort: target.value as AnnounceSort })}
      >
        {ANNOUNCE_SORTS.map((sort) => (
          <option key={sort} value={sort}>
            {formatMessage({ id: `browse.sort.${sort}` })}
          </option>
        ))}
      </SelectField>
    </Toolbar>
  );
}
