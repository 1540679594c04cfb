import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';
import { media } from '../layout/media';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: clamp(var(--space-6), 4vw, var(--space-7)) clamp(var(--space-4), 2.4vw, var(--space-6));
  --columns: 1;

  @media (min-width: 520px) {
    --columns: 2;
  }
  @media ${media.tablet} {
    &[data-columns='3'] {
      --columns: 3;
    }
  }
  @media (min-width: 1024px) {
    &[data-columns='4'] {
      --columns: 4;
    }
  }
`;

export interface CardGridProps extends ComponentProps<'div'> {
  /** On a wide screen. Rows come out full with 3 for 15 or 12 cards, 4 for 4 or 12, and 2 for 10. */
  columns?: 2 | 3 | 4;
}

export function CardGrid({ columns = 3, ...native }: CardGridProps): ReactElement {
  return <Grid data-columns={columns} {...native} />;
}
