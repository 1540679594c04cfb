import { styled } from 'styled-components';

export const Eyebrow = styled.p`
  color: var(--color-terracotta-deep);
  font-size: 0.75rem;
  font-weight: 650;
  letter-spacing: 0.11em;
  text-transform: uppercase;
`;
