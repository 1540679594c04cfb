import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button, type ButtonProps } from './button';

const Round = styled(Button)`
  flex: none;
  width: var(--height);
  padding: 0;

  svg {
    width: 1.25em;
    height: 1.25em;
  }
`;

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'fullWidth'> {
  label: string;
  icon: ReactNode;
}

export function IconButton({ label, ...button }: IconButtonProps): ReactElement {
  return <Round variant="ghost" color="gray" aria-label={label} title={label} {...button} />;
}
