import type { ReactElement } from 'react';
import { Skeleton } from '../status/skeleton';
import { Card, CardText } from './card';
import { CARD_PICTURE, CardPictureFrame } from './card-picture';
import { CardHeading } from './card-title';
import { PictureSkeleton } from './picture-skeleton';

interface CardSkeletonProps {
  ratio?: string;
  /** How many lines the real card has besides its title. */
  lines?: number;
}

/** Built from the card's own parts, so that it takes the same room. */
export function CardSkeleton({ ratio = '4 / 3', lines = 2 }: CardSkeletonProps): ReactElement {
  return (
    <Card as="div" aria-hidden>
      <CardPictureFrame>
        <PictureSkeleton {...CARD_PICTURE} ratio={ratio} />
      </CardPictureFrame>
      <CardHeading as="div">
        <Skeleton width="75%" />
      </CardHeading>
      {Array.from({ length: lines }, (_, line) => (
        <CardText key={line}>
          <Skeleton width={line === lines - 1 ? '40%' : '90%'} />
        </CardText>
      ))}
    </Card>
  );
}
