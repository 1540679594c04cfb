import { ANNOUNCEMENTS_PATH } from '@bouture/shared/contract';
import { useLocation } from '@bouture/shared/router';
import type { DetailsState } from '../details-link';

/** The list of announcements, with the search that led to this plant, if one did. */
export function useListPath(): string {
  return (useLocation().state as DetailsState | null)?.list ?? ANNOUNCEMENTS_PATH;
}
