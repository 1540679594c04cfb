import { MAX_PHOTOS, type Announce } from '@bouture/shared/contract';
import { Picture, PictureSkeleton, Skeleton } from '@bouture/shared/ui';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { wantedPicture } from '../wanted';

/** A photo comes first as the card's file, at a third of the weight. A screen that can show more then gets more. */
const FIRST_WIDTH = 640;
const SWIPE_PIXELS = 40;
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const Stage = styled.div`
  overflow: hidden;
  border-radius: var(--radius-lg);
  touch-action: pan-y pinch-zoom;
`;

const Thumbnails = styled.div`
  display: grid;
  grid-template-columns: repeat(${MAX_PHOTOS}, minmax(0, 6rem));
  gap: var(--space-2);
  margin-top: var(--space-3);

  > * {
    padding: 2px;
    border: 2px solid transparent;
  }
  button {
    border-radius: var(--radius-md);
    background: none;
    cursor: pointer;
  }
  button:hover {
    border-color: var(--color-line-strong);
  }
  button[aria-current='true'] {
    border-color: var(--color-leaf);
  }
  img {
    border-radius: var(--radius-sm);
  }
`;

/** One frame of a fixed shape shows the chosen photo, so no other is fetched at full size until it is asked for. */
export function Gallery({ of, sizes }: { of: Announce; sizes: string }): ReactNode {
  const { images, title } = of;
  const { formatMessage } = useIntl();
  const [chosen, setChosen] = useState<string>();
  const [loaded, setLoaded] = useState<string>();
  const touchedAt = useRef(0);
  const count = images.length;
  const shown = Math.max(0, images.indexOf(chosen ?? ''));
  const after = (index: number, step: number): number => (index + step + count) % count;

  function swipe({ pointerType, clientX }: PointerEvent): void {
    const moved = touchedAt.current - clientX;
    if (pointerType !== 'mouse' && Math.abs(moved) > SWIPE_PIXELS)
      setChosen(images[after(shown, Math.sign(moved))]);
  }

  function move(event: KeyboardEvent, from: number): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    setChosen(images[after(from, step)]);
    event.currentTarget.parentElement?.querySelectorAll('button')[after(from, step)]?.focus();
  }

  return (
    <>
      <Stage onPointerDown={({ clientX }) => (touchedAt.current = clientX)} onPointerUp={swipe}>
        <Picture
          path={images[shown]}
          alt={count > 0 ? title : ''}
          fallback={wantedPicture(of)}
          sizes={sizes}
          maxWidth={loaded === images[shown] ? undefined : FIRST_WIDTH}
          onLoad={() => setLoaded(images[shown])}
          priority
          contain
        />
      </Stage>
      {count > 1 && (
        <Thumbnails role="group" aria-label={formatMessage({ id: 'details.photos' })}>
          {images.map((path, index) => (
            <button
              key={path}
              type="button"
              aria-label={formatMessage({ id: 'details.photo' }, { number: index + 1, count })}
              aria-current={index === shown}
              onClick={() => setChosen(path)}
              onKeyDown={(event) => move(event, index)}
            >
              <Picture path={path} alt="" sizes="88px" />
            </button>
          ))}
        </Thumbnails>
      )}
    </>
  );
}

export function GallerySkeleton({ sizes }: { sizes: string }): ReactNode {
  return (
    <>
      <Stage>
        <PictureSkeleton sizes={sizes} maxWidth={FIRST_WIDTH} contain />
      </Stage>
      <Thumbnails hidden data-if-several="images">
        <div>
          <Skeleton ratio="4 / 3" />
        </div>
      </Thumbnails>
    </>
  );
}
