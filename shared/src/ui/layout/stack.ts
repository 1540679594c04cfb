import { styled } from 'styled-components';

export type Space = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export const Stack = styled.div<{ $gap?: Space }>`
  display: flex;
  flex-direction: column;
  gap: var(--space-${({ $gap = 4 }) => $gap});
  min-width: 0;
`;
