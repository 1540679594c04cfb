import { styled } from 'styled-components';
import type { Space } from './stack';

export const Cluster = styled.div<{ $gap?: Space; $justify?: 'start' | 'center' | 'end' | 'space-between' }>`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: ${({ $justify = 'start' }) => $justify};
  gap: var(--space-${({ $gap = 3 }) => $gap});
`;
