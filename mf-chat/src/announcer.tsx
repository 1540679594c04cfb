import { VisuallyHidden } from '@bouture/shared/ui';
import type { ReactNode } from 'react';

/** Reads its text to screen readers each time `id` changes, even if the words are the same. */
export function Announcer({ id, children }: { id: number | undefined; children: ReactNode }): ReactNode {
  return (
    <VisuallyHidden role="status">{id !== undefined && <span key={id}>{children}</span>}</VisuallyHidden>
  );
}
