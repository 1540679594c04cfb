import type { ReactElement } from 'react';
import { Skeleton } from '../status/skeleton';
import { TextSkeleton } from '../status/text-skeleton';
import { Eyebrow } from '../text/eyebrow';
import { Card, CardText } from './card';
import { CARD_PICTURE, CardPictureFrame } from './card-picture';
import { CardHeading } from './card-title';
import { PictureSkeleton } from './picture-skeleton';

interface CardSkeletonProps {
  ratio?: string;
  /** How many other lines the real card has. */
  lines?: number;
  eyebrow?: boolean;
  /** What a first paint shows as the title, as in a TextSkeleton. */
  title?: string;
  /** Where the card leads in a first paint. Its `:params` are the item's fields. */
  to?: string;
}

/** Built from the card's own parts, so that it takes the same room. */
export function CardSkeleton({
  ratio = '4 / 3',
  lines = 2,
  eyebrow,
  title,
  to,
}: CardSkeletonProps): ReactElement {
  const heading = <TextSkeleton text={title} width="75%" />;
  return (
    <Card as="div" aria-hidden>
      <CardPictureFrame>
        <PictureSkeleton {...CARD_PICTURE} ratio={ratio} />
      </CardPictureFrame>
      {eyebrow && (
        <Eyebrow>
          <Skeleton width="30%" />
        </Eyebrow>
      )}
      <CardHeading as="div">
        {to ? (
          <a data-card-link data-to={to} tabIndex={-1}>
            {heading}
          </a>
        ) : (
          heading
        )}
      </CardHeading>
      {Array.from({ length: lines }, (_, line) => (
        <CardText key={line}>
          <Skeleton width={line === lines - 1 ? '40%' : '90%'} />
        </CardText>
      ))}
    </Card>
  );
}
