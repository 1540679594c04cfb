import { useCacheWriter } from '@bouture/shared/data';
import { itemPath, type Collection } from '../requests';

/** Leaves an item in the cache, so that its dialog opens full on a page that has not loaded it yet. */
export function useHandOver(collection: Collection): (item: { id: number }) => void {
  const write = useCacheWriter(collection.cache);
  return (item) => write(itemPath(collection, item.id), () => item);
}
