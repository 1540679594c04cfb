import { Link } from '@bouture/shared/router';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

/* It is a heading in looks too when a skeleton makes it a `div`. */
export const CardHeading = styled.h3`
  color: var(--color-heading, var(--color-leaf-deep));
  letter-spacing: -0.012em;
  font: 500 1.3125rem / 1.25 var(--font-display);
  text-wrap: wrap;

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  [data-card-link] {
    display: block;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: inherit;
    letter-spacing: inherit;
    text-align: start;
    text-decoration: none;
    transition: color var(--ease);

    &:hover {
      color: var(--color-terracotta-deep);
    }
    &::after {
      content: '';
      position: absolute;
      inset: 0;
      z-index: 1;
      border-radius: var(--radius-md);
    }
    &:focus-visible::after {
      outline: 2px solid var(--color-focus);
      outline-offset: 6px;
    }
  }
`;

interface CardTitleProps {
  level?: 2 | 3 | 4;
  /** Makes the whole card a link. */
  to?: ComponentProps<typeof Link>['to'];
  state?: unknown;
  /** For a link that opens a dialog over the same page. */
  preventScrollReset?: boolean;
  /** Without `to`, makes the whole card a button. */
  onClick?: () => void;
  children: ReactNode;
}

export function CardTitle({ level = 3, to, onClick, children, ...link }: CardTitleProps): ReactElement {
  let content = <span>{children}</span>;
  const shared = { 'data-card-link': '', onClick, children: content };
  if (to) content = <Link to={to} {...link} {...shared} />;
  else if (onClick) content = <button type="button" {...shared} />;
  return <CardHeading as={`h${level}`}>{content}</CardHeading>;
}
