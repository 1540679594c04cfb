import { Skeleton, VisuallyHidden } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const Bubbles = styled.div`
  display: grid;
  flex: 1;
  align-content: end;
  gap: var(--space-2);

  > * {
    border-radius: 1rem;
  }
  > :nth-child(even) {
    justify-self: end;
  }
`;

export function ThreadSkeleton({ className }: { className?: string }): ReactNode {
  return (
    <Bubbles aria-busy className={className}>
      {['55%', '65%', '40%', '50%'].map((width) => (
        <Skeleton key={width} width={width} height="4rem" />
      ))}
      <VisuallyHidden>
        <FormattedMessage id="ui.loading" />
      </VisuallyHidden>
    </Bubbles>
  );
}
