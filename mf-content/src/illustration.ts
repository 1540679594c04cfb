import { styled } from 'styled-components';

/** One of the remote's own pictures, which all have one size, in a frame cut like a leaf. */
export const Illustration = styled.img.attrs({ width: 1280, height: 960 })`
  --tip: clamp(3rem, 9vw, 7.5rem);
  width: 100%;
  height: auto;
  border-radius: var(--radius-md) var(--tip);
  background: var(--color-paper-deep);
`;
