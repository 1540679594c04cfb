import { MAX_PHOTOS } from '@bouture/shared/contract';
import { newIdempotencyKey } from '@bouture/shared/data';
import { FilePicker } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { PhotoTile } from './photo-tile';
import type { PostForm } from './use-post-form';

const Tiles = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
  gap: var(--space-2);
  margin: 0;
  padding: 0;
  list-style: none;
`;

export function PhotosField({ form: { draft, problems, change } }: { form: PostForm }): ReactNode {
  const { formatMessage } = useIntl();
  const photos = draft.images;
  const faults = photos.map((_, index) => problems[`images.${index}`]);
  const errors = faults.flatMap((sentences = [], index) =>
    sentences.map((problem) => formatMessage({ id: 'photos.problem' }, { number: index + 1, problem })),
  );

  return (
    <FilePicker
      label={formatMessage({ id: 'field.images' })}
      hint={formatMessage({ id: 'field.images.hint' }, { max: MAX_PHOTOS })}
      mode="multi"
      maxFiles={MAX_PHOTOS}
      taken={photos.length}
      required={photos.length === 0}
      files={[]}
      error={[...(problems.images ?? []), ...errors]}
      onChange={(files) =>
        change('images', [...photos, ...files.map((source) => ({ key: newIdempotencyKey(), source }))])
      }
    >
      {(afterRemoval) =>
        photos.length > 0 && (
          <Tiles>
            {photos.map((photo, index) => {
              const others = photos.filter((other) => other !== photo);
              return (
                <PhotoTile
                  key={photo.key}
                  source={photo.source}
                  number={index + 1}
                  faulty={faults[index] !== undefined}
                  onMakeCover={() => change('images', [photo, ...others])}
                  onRemove={() => {
                    change('images', others);
                    afterRemoval();
                  }}
                />
              );
            })}
          </Tiles>
        )
      }
    </FilePicker>
  );
}
