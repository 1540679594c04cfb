import { styled } from 'styled-components';

/** The box of every text control. At 16px, iOS does not zoom in on it. */
export const Control = styled.input`
  display: block;
  width: 100%;
  min-height: 3rem;
  padding: 0.625rem var(--space-4);
  border: 1px solid var(--color-line-strong);
  border-radius: var(--radius-md);
  background: var(--color-surface);
  color: var(--color-ink);
  font-size: var(--text-md);
  transition: border-color var(--ease);

  &::placeholder {
    color: #6c7365;
    opacity: 1;
  }
  &:hover {
    border-color: var(--color-leaf);
  }
  &:focus-visible {
    outline-color: var(--color-leaf);
    outline-offset: -1px;
  }
  &[aria-invalid='true'] {
    border-color: var(--color-error);
    outline-color: var(--color-error);
    box-shadow: 0 0 0 3px var(--color-error-soft);
  }
  &:disabled {
    border-color: var(--color-line);
    background: var(--color-paper-deep);
  }
`;

/** Lays a leading icon, and a trailing icon or button, over the control that it wraps. */
export const Adorned = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;

  > svg {
    position: absolute;
    color: var(--color-ink-soft);
    pointer-events: none;
  }
  > svg:first-child {
    left: var(--space-4);
  }
  > svg:last-child {
    right: var(--space-4);
  }
  > button {
    position: absolute;
    right: var(--space-1);
  }
  > svg + input {
    padding-left: 2.75rem;
  }
  > :is(input, select) {
    padding-right: 2.75rem;
    appearance: none;
    text-overflow: ellipsis;
  }
  > input:last-child {
    padding-right: var(--space-2);
  }
  > ::-webkit-search-cancel-button {
    display: none;
  }
  > ::-ms-reveal {
    display: none;
  }
`;
