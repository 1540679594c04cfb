import { Button, Cluster, FilePicker, Notice, Stack } from '@bouture/shared/ui';
import { ImageOff, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import type { Editor } from './use-editor';

/** A draft cannot store a file, so it stores this and the file's name. */
const CHOSEN = 'file:';

interface PictureFieldProps {
  editor: Editor;
  file: File | undefined;
  error: string | undefined;
  onChoose: (file: File | undefined) => void;
}

export function PictureField({ editor, file, error, onChoose }: PictureFieldProps): ReactElement {
  const { formatMessage } = useIntl();
  const { draft, saved, save, change } = editor;
  const image = draft?.fields.image ?? '';
  const current = saved.gone ? '' : (draft?.base.image ?? '');

  function choose([chosen]: File[]): void {
    onChoose(chosen);
    change({ image: chosen ? CHOSEN + chosen.name : current });
  }

  return (
    <Stack $gap={2}>
      <FilePicker
        label={formatMessage({ id: 'field.image' })}
        hint={formatMessage({ id: 'editor.pictureHint' })}
        files={file ? [file] : []}
        current={image && current}
        error={error}
        disabled={save.pending}
        onChange={choose}
      />
      {!file && image.startsWith(CHOSEN) && (
        <Notice tone="warning">
          {formatMessage({ id: 'editor.pictureLost' }, { name: image.slice(CHOSEN.length) })}
        </Notice>
      )}
      {!file && current && (
        <Cluster>
          <Button
            variant="text"
            color={image ? 'red' : 'green'}
            icon={image ? <ImageOff /> : <Undo2 />}
            disabled={save.pending}
            onClick={() => change({ image: image ? '' : current })}
          >
            {formatMessage({ id: image ? 'editor.removePicture' : 'editor.restorePicture' })}
          </Button>
        </Cluster>
      )}
    </Stack>
  );
}
