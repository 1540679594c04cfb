import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '../text/visually-hidden';

const Ring = styled.span`
  display: inline-block;
  flex: none;
  width: 1.15em;
  height: 1.15em;
  border: 2px solid;
  border-right-color: transparent;
  border-radius: 50%;
  animation: ui-spin 0.8s linear infinite;
`;

/** Decorative unless it has a label. */
export function Spinner({ label }: { label?: string }): ReactElement {
  return <Ring role={label && 'status'}>{label && <VisuallyHidden>{label}</VisuallyHidden>}</Ring>;
}
