import { MAX_PHOTOS } from '@bouture/shared/contract';
import { newIdempotencyKey } from '@bouture/shared/data';
import { FilePicker, type DraftForm } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { PhotoTile } from './photo-tile';
import type { Photo, PostValues } from './post-values';

const Tiles = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
  gap: var(--space-2);
  margin: 0;
  padding: 0;
  list-style: none;
`;

const fileKeys = new WeakMap<File, string>();

/** A tile keeps its key as it moves, and so keeps the focus. */
function keyOf(photo: Photo): string {
  if (typeof photo === 'string') return photo;
  const key = fileKeys.get(photo) ?? newIdempotencyKey();
  fileKeys.set(photo, key);
  return key;
}

export function PhotosField({
  form,
  isRequired,
}: {
  form: DraftForm<PostValues>;
  isRequired: boolean;
}): ReactNode {
  const { formatMessage } = useIntl();
  const photos = form.values.images;
  const change = (images: Photo[]): void => form.change({ images });
  const faults = photos.map((_, index) => form.errorOf(`images.${index}`));
  const errors = faults.flatMap((sentences, index) =>
    sentences.map((problem) => formatMessage({ id: 'photos.problem' }, { number: index + 1, problem })),
  );

  return (
    <FilePicker
      label={formatMessage({ id: 'field.images' })}
      hint={formatMessage(
        { id: isRequired ? 'field.images.hint' : 'field.images.optional' },
        { max: MAX_PHOTOS },
      )}
      mode="multi"
      maxFiles={MAX_PHOTOS}
      taken={photos.length}
      required={isRequired && photos.length === 0}
      files={[]}
      error={[...form.errorOf('images'), ...errors]}
      onChange={(files) => change([...photos, ...files])}
    >
      {(afterRemoval) =>
        photos.length > 0 && (
          <Tiles>
            {photos.map((photo, index) => {
              const others = photos.filter((_, other) => other !== index);
              return (
                <PhotoTile
                  key={keyOf(photo)}
                  source={photo}
                  number={index + 1}
                  faulty={Boolean(faults[index]?.length)}
                  onMakeCover={() => change([photo, ...others])}
                  onRemove={() => {
                    change(others);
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
