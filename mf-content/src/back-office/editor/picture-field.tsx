import { Button, Cluster, FilePicker, Stack, type DraftForm, type MessageId } from '@bouture/shared/ui';
import { ImageOff, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import type { Fields } from '../kind';

interface PictureFieldProps {
  editor: Pick<DraftForm<Fields>, 'values' | 'pending' | 'errorOf'> & {
    change: (fields: { image: string | File }) => void;
  };
  stored: string;
  words?: Record<'label' | 'hint' | 'remove' | 'restore', MessageId>;
}

const PHOTO_WORDS = {
  label: 'field.image',
  hint: 'editor.pictureHint',
  remove: 'editor.removePicture',
  restore: 'editor.restorePicture',
} as const;

export function PictureField({ editor, stored, words = PHOTO_WORDS }: PictureFieldProps): ReactElement {
  const { formatMessage } = useIntl();
  const { values, pending, change } = editor;
  const { image } = values;
  const files = image instanceof File ? [image] : [];

  return (
    <Stack $gap={2}>
      <FilePicker
        label={formatMessage({ id: words.label })}
        hint={formatMessage({ id: words.hint })}
        files={files}
        current={image ? stored : ''}
        error={editor.errorOf('image')}
        disabled={pending}
        onChange={([chosen]) => change({ image: chosen ?? stored })}
      />
      {files.length === 0 && stored && (
        <Cluster>
          <Button
            variant="text"
            color={image ? 'red' : 'green'}
            icon={image ? <ImageOff /> : <Undo2 />}
            disabled={pending}
            onClick={() => change({ image: image ? '' : stored })}
          >
            {formatMessage({ id: image ? words.remove : words.restore })}
          </Button>
        </Cluster>
      )}
    </Stack>
  );
}
