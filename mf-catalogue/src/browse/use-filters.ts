import { ANNOUNCE_SORTS, CATEGORIES, POST_KINDS } from '@bouture/shared/contract';
import { useSearchFilters, type SearchFilters } from '@bouture/shared/data';

export const RADII = ['', '5', '10', '25', '50', '100', '200'];

const FILTERS = {
  kind: POST_KINDS,
  q: 'text',
  category: ['', ...CATEGORIES],
  sort: ANNOUNCE_SORTS,
  near: 'text',
  radius_km: RADII,
} as const;

export interface BrowseFilters extends SearchFilters<typeof FILTERS> {
  /** Also sorts by distance, unless the visitor has chosen a sort; an empty place drops what depends on it. */
  setNear: (place: string) => void;
}

export function useFilters(): BrowseFilters {
  const all = useSearchFilters(FILTERS);
  const { values, query, set } = all;
  // The tab is no filter to the visitor.
  const filters = {
    ...all,
    reset: () => set({ q: '', category: '', sort: 'latest', near: '', radius_km: '' }),
  };
  const sortWithoutPlace = values.sort === 'nearest' ? 'latest' : values.sort;

  function setNear(near: string): void {
    if (!near) set({ near, radius_km: '', sort: sortWithoutPlace });
    else set(!values.near && values.sort === 'latest' ? { near, sort: 'nearest' } : { near });
  }

  if (values.near.trim()) return { ...filters, setNear };
  // An address may ask for a distance from nowhere.
  return {
    ...filters,
    values: { ...values, near: '', radius_km: '', sort: sortWithoutPlace },
    query: { ...query, near: '', radius_km: '', sort: sortWithoutPlace === 'latest' ? '' : sortWithoutPlace },
    setNear,
  };
}
