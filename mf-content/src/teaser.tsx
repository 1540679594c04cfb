import { Card, CardPicture, Skeleton } from '@bouture/shared/ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

/** A card laid on its side. Its list reshapes it through the `--teaser-` variables. */
const Frame = styled(Card)`
  display: grid;
  grid-template-columns: var(--teaser-columns, minmax(0, 1fr) minmax(0, 2.2fr));
  align-content: start;
  align-items: var(--teaser-align, start);
  gap: var(--space-4) clamp(var(--space-4), 2vw, var(--space-5));

  > :first-child {
    margin: 0;
    overflow: hidden;
    border-radius: var(--radius-md);
  }
  > :last-child {
    display: grid;
    gap: 0.375rem;
  }
  :is(h2, h3) {
    font-size: var(--teaser-title, clamp(1.125rem, 1rem + 0.5vw, 1.3125rem));
  }
`;

interface TeaserProps {
  picture: ComponentProps<typeof CardPicture>;
  children: ReactNode;
}

export function Teaser({ picture, children }: TeaserProps): ReactElement {
  return (
    <Frame>
      <CardPicture ratio="var(--teaser-ratio, 1)" sizes="(min-width: 520px) 220px, 40vw" {...picture} />
      <div>{children}</div>
    </Frame>
  );
}

export function TeaserSkeleton(): ReactElement {
  return (
    <Frame as="div">
      <Skeleton ratio="var(--teaser-ratio, 1)" />
      <div>
        <Skeleton width="35%" />
        <Skeleton width="80%" />
        <Skeleton />
        <Skeleton width="60%" />
      </div>
    </Frame>
  );
}
