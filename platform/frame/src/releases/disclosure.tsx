import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Summary = styled.summary`
  width: fit-content;
  padding-block: var(--space-2);
  color: var(--color-leaf);
  font-size: var(--text-sm);
  font-weight: 600;
`;

/** What is closed is not rendered: a month of releases, each with its charts, would slow every refresh. */
export function Disclosure({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <Summary>{label}</Summary>
      {isOpen && children}
    </details>
  );
}
