import { styled } from 'styled-components';

export const Lead = styled.p`
  max-width: 40rem;
  color: var(--color-ink-soft);
  font-size: var(--text-lg);
`;
