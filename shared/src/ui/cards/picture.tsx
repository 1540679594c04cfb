import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { PICTURE_WIDTHS } from '../../contract/limits';
import placeholder from '../pictures/placeholder.svg';

const Image = styled.img`
  width: 100%;
  background: var(--color-paper-deep);
`;

export interface PictureProps {
  /** A path on the API host, with or without a signed query. */
  path: string | null | undefined;
  alt: string;
  sizes: string;
  /** A CSS aspect ratio, reserved before the picture arrives. */
  ratio?: string;
  /** For a picture that is in view when the page opens. */
  priority?: boolean;
  /** Shows the whole picture instead of filling the frame. */
  contain?: boolean;
  /** The widest file that may be chosen. */
  maxWidth?: 640 | 1280;
  /** Stands in for a missing or broken picture. */
  fallback?: string;
  className?: string;
  onLoad?: () => void;
}

export function pictureUrl(path: string, width: (typeof PICTURE_WIDTHS)[number]): string {
  return `${path}${path.includes('?') ? '&' : '?'}w=${width}`;
}

export function Picture({
  path,
  alt,
  sizes,
  ratio = '4 / 3',
  priority,
  contain,
  maxWidth = 1280,
  fallback = placeholder,
  className,
  onLoad,
}: PictureProps): ReactElement {
  const [brokenPath, setBrokenPath] = useState<string>();
  if (brokenPath !== undefined && brokenPath !== path) setBrokenPath(undefined);
  const shown = path && path !== brokenPath ? path : undefined;
  const widths = PICTURE_WIDTHS.filter((width) => width <= maxWidth);

  return (
    <Image
      alt={alt}
      className={className}
      style={{ aspectRatio: ratio, objectFit: contain && shown ? 'contain' : 'cover' }}
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      sizes={shown && sizes}
      srcSet={shown && widths.map((width) => `${pictureUrl(shown, width)} ${width}w`).join(', ')}
      src={shown ? pictureUrl(shown, 640) : fallback}
      onLoad={onLoad}
      onError={shown ? () => setBrokenPath(shown) : undefined}
    />
  );
}
