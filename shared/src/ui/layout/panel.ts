import { styled } from 'styled-components';

export const Panel = styled.div`
  padding: clamp(var(--space-5), 4vw, var(--space-6));
  border: 1px solid var(--color-line);
  border-radius: var(--radius-lg);
  background: var(--color-surface);
`;
