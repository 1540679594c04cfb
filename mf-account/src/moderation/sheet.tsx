import { Cluster, Panel, Skeleton } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

/** A report's or a member's card. */
export const Sheet = styled(Panel)`
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  height: 100%;
  padding: clamp(var(--space-4), 3vw, var(--space-5));

  h2 {
    font-size: var(--text-xl);
  }
`;

export const Facts = styled.dl`
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: var(--space-1) var(--space-4);
  margin: 0;
  font-size: var(--text-sm);

  dt {
    color: var(--color-ink-soft);
    overflow-wrap: normal;
  }
  dd {
    margin: 0;
  }
`;

export const Reason = styled.blockquote`
  margin: 0;
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-md);
  background: var(--color-paper-deep);
  font-size: var(--text-sm);
  white-space: pre-wrap;
`;

export const Actions = styled(Cluster)`
  margin-top: auto;
  padding-top: var(--space-2);
`;

export function SheetSkeleton(): ReactElement {
  return <Skeleton height="16rem" />;
}
