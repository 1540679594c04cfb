import { useLocation, useNavigate } from '@bouture/shared/router';
import { useRef } from 'react';

/** The options of a navigation that opens an item over its list. */
export const OVER_LIST = { state: 'over-list', preventScrollReset: true } as const;

/** Closes an item's dialog. It undoes the step that opened it, so Back never reopens what was closed. */
export function useReturnToList(listPath: string): () => void {
  const location = useLocation();
  const navigate = useNavigate();
  const leaving = useRef(false);

  return () => {
    // History moves asynchronously: a second Escape would take a second step back.
    if (leaving.current) return;
    leaving.current = true;
    if (location.state === OVER_LIST.state) void navigate(-1);
    else void navigate(listPath, { replace: true, preventScrollReset: true });
  };
}
