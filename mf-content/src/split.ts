import { Container } from '@bouture/shared/ui';
import { styled } from 'styled-components';

/** Two halves that share a row where there is room: words, then a picture or a form. */
export const Split = styled(Container)`
  display: grid;
  align-items: center;
  gap: var(--space-6) clamp(var(--space-6), 5vw, var(--space-8));
  padding-block: clamp(var(--space-6), 6vw, 5rem) clamp(var(--space-7), 7vw, var(--space-9));

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  }
`;
