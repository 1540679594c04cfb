import { createContext, use, type ReactElement } from 'react';
import { Skeleton } from '../status/skeleton';
import { Picture, type PictureProps } from './picture';

/** While a build renders a first paint, the blank that stands for a picture's path. */
export const PictureBlank = createContext<string | undefined>(undefined);

/** Holds a Picture's place, with that Picture's props. In a first paint it can show the picture itself. */
export function PictureSkeleton(props: Omit<PictureProps, 'path' | 'alt'>): ReactElement {
  const blank = use(PictureBlank);
  return blank ? (
    <Picture {...props} path={blank} alt="" priority />
  ) : (
    <Skeleton ratio={props.ratio ?? '4 / 3'} />
  );
}
