import type { Announce } from '@bouture/shared/contract';
import { Picture } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { HALF_WIDTH } from '../picture-sizes';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);

  > :first-child {
    grid-column: 1 / -1;
  }
`;

/** Every photo at once and uncropped, so that none is accepted unseen. */
export function PhotoSheet({ of: { images } }: { of: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Grid>
      {images.map((path, index) => (
        <Picture
          key={path}
          path={path}
          alt={formatMessage({ id: 'details.photo' }, { number: index + 1, count: images.length })}
          sizes={HALF_WIDTH}
          contain
        />
      ))}
    </Grid>
  );
}
