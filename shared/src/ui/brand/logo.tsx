import { useSite } from '@bouture/shared/runtime';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import mark from '../pictures/logo.svg';

const Lockup = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 0.3em;
  color: var(--color-heading, var(--color-leaf));
  font: 500 1.5rem / 1 var(--font-display);
  letter-spacing: -0.025em;
  vertical-align: middle;

  img {
    width: 1.5em;
    height: 1.5em;
    flex: none;
    object-fit: contain;
  }

  /* In the room that a header leaves it, a long name gets smaller, then takes a second line, then is cut. */
  span {
    --room: min(100vw - 13.5rem, 15rem);

    display: -webkit-box;
    max-width: var(--room);
    overflow: hidden;
    font-size: clamp(0.55em, var(--room) * 2.6 / var(--site-name-length, 1), 1em);
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
`;

export function Logo({ alt = '', className }: { alt?: string; className?: string }): ReactElement {
  const { name, logo } = useSite();
  return (
    <Lockup className={className} translate="no">
      <img src={logo ? `${logo}?w=320` : mark} alt={alt} data-logo />
      <span>{name}</span>
    </Lockup>
  );
}
