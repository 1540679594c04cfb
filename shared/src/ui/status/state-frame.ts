import { styled } from 'styled-components';

export const StateFrame = styled.div`
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-3);
  padding: var(--space-7) var(--space-5);
  border-radius: var(--radius-lg);
  background: var(--color-paper-deep);
  color: var(--color-ink-soft);
  text-align: center;

  > svg {
    box-sizing: content-box;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--color-surface);
    color: var(--color-leaf-bright);
  }
  > p {
    max-width: 30rem;
  }
  > p:first-of-type {
    color: var(--color-leaf-deep);
    font: 500 var(--text-xl) / 1.25 var(--font-display);
  }
  > :is(a, button) {
    margin-top: var(--space-2);
  }
`;
