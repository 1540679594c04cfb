import type { Announce } from '@bouture/shared/contract';
import { useMakeCurrent } from './requests';

export function detailsPath({ id }: Announce): string {
  return `/announcements/${id}/details`;
}

/** The props of a link that makes an announcement the current one, and opens it. */
export function useDetailsLink(announce: Announce): { to: string; onClick: () => void } {
  const makeCurrent = useMakeCurrent();
  return { to: detailsPath(announce), onClick: () => makeCurrent(announce) };
}
