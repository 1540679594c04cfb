import type { CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';

const Block = styled.span`
  display: block;
  max-width: 100%;
  border-radius: var(--radius-md);
  background: var(--color-paper-deep);
  animation: ui-pulse 1.6s ease-in-out infinite;
`;

interface SkeletonProps {
  width?: CSSProperties['width'];
  height?: CSSProperties['height'];
  ratio?: string;
  className?: string;
}

/** Without a height or a ratio, it takes the room of exactly one line of the surrounding text. */
export function Skeleton({ width, height, ratio, className }: SkeletonProps): ReactElement {
  const size = (height ?? ratio) ? { height, aspectRatio: ratio } : { height: '1lh', scale: '1 0.7' };
  return <Block aria-hidden className={className} style={{ width, ...size }} />;
}
