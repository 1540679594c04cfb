import { plantPath, type Announce } from '@bouture/shared/contract';
import { useMakeCurrent } from './requests';

/** In the history entry, which outlives a reload and leaves the plant's address fit to share. */
export interface DetailsState {
  /** The address of the search that led to the plant. */
  list?: string | undefined;
}

/** The props of a link that makes an announcement the current one, and opens it. */
export function useDetailsLink(
  announce: Announce,
  list?: string,
): { to: string; state: DetailsState; onClick: () => void } {
  const makeCurrent = useMakeCurrent();
  return { to: plantPath(announce.id), state: { list }, onClick: () => makeCurrent(announce) };
}
