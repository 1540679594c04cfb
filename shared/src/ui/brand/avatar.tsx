import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { firstCharacters } from '../text/excerpt';

const Disc = styled.span`
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 2.5em;
  height: 2.5em;
  overflow: hidden;
  border-radius: 50%;
  background: var(--color-sage);
  color: var(--color-leaf);
  font-family: var(--font-display);
  font-weight: 500;
  line-height: 1;
  white-space: nowrap;
`;

const FONT_SIZES = { sm: '0.8rem', md: '1.1rem', lg: '2rem' };

function initials(name: string): string {
  const [first = '', ...others] = name.trim().split(/\s+/);
  const last = others.at(-1);
  const letters = last ? firstCharacters(first, 1) + firstCharacters(last, 1) : firstCharacters(first, 2);
  // Upper case can lengthen a letter: "ß" becomes "SS".
  return firstCharacters(letters.toUpperCase(), 2);
}

/** Decorative: the name is written beside it. */
export function Avatar({
  name,
  size = 'md',
}: {
  name: string;
  size?: keyof typeof FONT_SIZES;
}): ReactElement {
  return (
    <Disc aria-hidden style={{ fontSize: FONT_SIZES[size] }}>
      {initials(name)}
    </Disc>
  );
}
