import { Link } from '@bouture/shared/router';
import type { ComponentProps, ReactElement } from 'react';
import { ButtonFrame, lookAttributes, type ButtonLook } from './button-frame';

type ButtonLinkProps = ButtonLook & Omit<ComponentProps<typeof Link>, 'color'>;

export function ButtonLink({
  variant,
  size,
  color,
  fullWidth,
  icon,
  children,
  ...link
}: ButtonLinkProps): ReactElement {
  return (
    <ButtonFrame as={Link} {...lookAttributes({ variant, size, color, fullWidth })} {...link}>
      {icon}
      {children}
    </ButtonFrame>
  );
}
