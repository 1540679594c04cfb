import { useResource } from '@bouture/shared/data';
import type { ApiError } from '@bouture/shared/runtime';
import { itemPath, type Collection } from '../requests';

export interface OpenedItem<T> {
  item: T | undefined;
  missing: boolean;
  error: ApiError | undefined;
  retry: () => void;
}

/** The item that the URL names: taken from the list when it is there, and fetched otherwise. */
export function useOpenedItem<T extends { id: number }>(
  collection: Collection,
  id: string | undefined,
  listed: T[] | undefined,
): OpenedItem<T> {
  const known = listed?.find((item) => String(item.id) === id);
  // Anything but digits could steer the call to another path.
  const malformed = id !== undefined && !/^\d+$/.test(id);
  const path = id === undefined || malformed || known ? undefined : itemPath(collection, id);
  const { data, error, retry } = useResource<T>(collection.cache, path);
  return { item: known ?? data, missing: malformed || error?.status === 404, error, retry };
}
