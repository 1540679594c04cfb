import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import mark from '../pictures/logo.svg';

const Lockup = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 0.3em;
  color: var(--color-heading, var(--color-leaf));
  font: 600 1.5rem / 1 var(--font-display);
  letter-spacing: -0.025em;
  vertical-align: middle;
  white-space: nowrap;

  img {
    width: 1.5em;
    height: 1.5em;
  }
`;

export function Logo({ alt = '', className }: { alt?: string; className?: string }): ReactElement {
  return (
    <Lockup className={className} translate="no">
      <img src={mark} alt={alt} />
      Bouture
    </Lockup>
  );
}
