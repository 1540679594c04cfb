import type { CSSProperties, ReactElement } from 'react';
import { Skeleton } from './skeleton';

interface TextSkeletonProps {
  /** Its blanks, such as `{title}`, are fields of the route's first prefetched answer, or of its items in turn. */
  text: string | undefined;
  width?: CSSProperties['width'];
}

/** Holds the place of a line of text. In a first paint it shows the text itself. */
export function TextSkeleton({ text, width }: TextSkeletonProps): ReactElement {
  return (
    <span data-text={text}>
      <Skeleton width={width} />
    </span>
  );
}
