import type { QueuedAnnounce } from '@bouture/shared/contract';
import { defineCache, usePagedList, type Cache, type EditableList } from '@bouture/shared/data';

/** Members' reports are never written to the browser's storage. */
const cache: Cache = { ...defineCache('review-queue', 1), stored: () => [] };

export function useReviewQueue(): EditableList<QueuedAnnounce> {
  return usePagedList(cache, '/moderation/announces');
}
