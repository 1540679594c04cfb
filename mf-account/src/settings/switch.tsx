import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';

const Label = styled.label`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 2.75rem;
  font-weight: 600;
  cursor: pointer;

  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    border-radius: var(--radius-full);
    appearance: none;
    background: radial-gradient(circle closest-side, var(--color-surface) 74%, transparent 80%) left / 1.75rem
      no-repeat var(--color-line-strong);
    cursor: inherit;
    transition: background var(--ease);
  }
  input:checked {
    background-color: var(--color-leaf);
    background-position: right;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
`;

export function Switch({ children, ...input }: ComponentProps<'input'>): ReactElement {
  return (
    <Label>
      <input type="checkbox" role="switch" {...input} />
      {children}
    </Label>
  );
}
