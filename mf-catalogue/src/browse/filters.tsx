import { ANNOUNCE_SORTS, type AnnounceSort, type Category } from '@bouture/shared/contract';
import { SearchBox, SelectField, Toolbar } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CategoryOptions } from '../category';
import { NearFilter } from './near-filter';
import type { BrowseFilters } from './use-filters';

interface Props {
  filters: BrowseFilters;
  isSorted: boolean;
  problemId: string | undefined;
}

export function Filters({ filters, isSorted, problemId }: Props): ReactNode {
  const { values, set } = filters;
  const { formatMessage } = useIntl();
  return (
    <Toolbar>
      <SearchBox
        label={formatMessage({ id: 'browse.search' })}
        placeholder={formatMessage({ id: 'browse.searchPlaceholder' })}
        value={values.q}
        onChange={(q) => set({ q })}
      />
      <NearFilter filters={filters} problemId={problemId} />
      <SelectField
        label={formatMessage({ id: 'field.category' })}
        hideLabel
        value={values.category}
        onChange={({ target }) => set({ category: target.value as Category | '' })}
      >
        <option value="">{formatMessage({ id: 'browse.allCategories' })}</option>
        <CategoryOptions />
      </SelectField>
      {isSorted && (
        <SelectField
          label={formatMessage({ id: 'browse.sort' })}
          hideLabel
          value={values.sort}
          onChange={({ target }) => set({ sort: target.value as AnnounceSort })}
        >
          {ANNOUNCE_SORTS.filter((sort) => sort !== 'nearest' || values.near).map((sort) => (
            <option key={sort} value={sort}>
              {formatMessage({ id: `browse.sort.${sort}` })}
            </option>
          ))}
        </SelectField>
      )}
    </Toolbar>
  );
}
