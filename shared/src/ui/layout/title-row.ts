import { styled } from 'styled-components';

/** A heading and one button. They stack by the screen's width, so a placeholder takes the same room in any language. */
export const TitleRow = styled.div`
  display: grid;
  align-items: center;
  gap: var(--space-3);

  @media (min-width: 520px) {
    grid-template-columns: minmax(0, 1fr) auto;
  }
`;
