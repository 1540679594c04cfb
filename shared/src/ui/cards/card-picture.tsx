import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Picture, type PictureProps } from './picture';

/** 640 pixels are sharp enough for a card on any screen, at a third of the next size's weight. */
export const CARD_PICTURE = { sizes: '(min-width: 768px) 384px, 92vw', maxWidth: 640 } as const;

export const CardPictureFrame = styled.div`
  position: relative;
  margin-bottom: var(--space-2);
  overflow: hidden;
  border-radius: var(--radius-md);

  img {
    transition: scale 500ms ease-out;
  }

  /* A hairline keeps a pale picture from melting into the paper. */
  &::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid rgb(34 41 31 / 7%);
    border-radius: inherit;
  }
`;

const Corner = styled.div`
  position: absolute;
  inset: var(--space-3) var(--space-3) auto;
`;

interface CardPictureProps extends Partial<PictureProps> {
  path: PictureProps['path'];
  /** Laid over the top left corner, such as a Badge. */
  children?: ReactNode;
}

export function CardPicture({ children, ...picture }: CardPictureProps): ReactElement {
  return (
    <CardPictureFrame>
      <Picture alt="" {...CARD_PICTURE} {...picture} />
      {children && <Corner>{children}</Corner>}
    </CardPictureFrame>
  );
}
