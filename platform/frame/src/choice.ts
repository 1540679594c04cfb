import { styled } from 'styled-components';

/** A row to pick: its name in a `strong`, and a remark in a `small`. */
export const Choice = styled.button`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 var(--space-4);
  width: 100%;
  min-height: 2.75rem;
  padding: var(--space-2) var(--space-4);
  border: 1px solid var(--color-line);
  border-radius: var(--radius-md);
  background: var(--color-surface);
  color: var(--color-ink);
  text-align: start;
  text-decoration: none;

  &:is(a, button):hover {
    border-color: var(--color-leaf);
  }

  &[aria-current]:not([aria-current='false']) {
    border-color: var(--color-leaf);
    background: var(--color-sage);
  }

  strong {
    font-weight: 600;
  }

  small {
    color: var(--color-ink-soft);
    font-size: var(--text-xs);
  }
`;
