import { styled } from 'styled-components';

/** The member's own messages are on the left, and the other party's on the right. */
export const sideOf = (own: boolean): 'left' | 'right' => (own ? 'left' : 'right');

export const BubbleRow = styled.li`
  display: flex;
  align-items: center;
  gap: var(--space-1);

  &[data-side='right'] {
    flex-direction: row-reverse;
  }
`;

export const Bubble = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  max-width: min(100% - 2.25rem, 28rem);
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--color-line);
  border-radius: 1rem;
  background: var(--color-surface);
  line-height: 1.45;

  [data-own='true'] > & {
    border-color: transparent;
    background: var(--color-sage);

    > blockquote {
      background: var(--color-surface);
    }
  }
  [data-side='left'] > & {
    border-bottom-left-radius: var(--space-1);
  }
  [data-side='right'] > & {
    border-bottom-right-radius: var(--space-1);
  }
  &:has(img) {
    width: 18.5rem;
  }
  > p {
    white-space: pre-wrap;
    text-wrap: wrap;
  }
`;

export const Byline = styled.div`
  display: flex;
  justify-content: space-between;
  gap: var(--space-3);
  color: var(--color-ink-soft);
  font-size: var(--text-xs);

  b {
    color: var(--color-leaf);
    font-weight: 650;
  }
  time {
    flex: none;
  }
`;

export const ReplyButton = styled.button`
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  height: 2rem;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;
  color: var(--color-line-strong);

  &:hover,
  &:focus-visible {
    background: var(--color-paper-deep);
    color: var(--color-leaf);
  }

  @media (hover: hover) {
    li:not(:hover) > &:not(:focus-visible) {
      opacity: 0;
    }
  }
`;
