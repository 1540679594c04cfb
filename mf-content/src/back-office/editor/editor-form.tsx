import { Button, CardMeta, Cluster, ConfirmDialog, Notice, Panel, Stack } from '@bouture/shared/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Kind } from '../kind';
import { ConflictNotice } from './conflict-notice';
import type { Draft } from './drafts';
import { PictureField } from './picture-field';
import type { Editor } from './use-editor';
import { clashes } from './versions';

interface EditorFormProps {
  name: Kind<unknown>['name'];
  editor: Editor;
  draft: Draft;
  children: ReactNode;
}

function Refusal({ editor: { save, saved } }: { editor: Editor }): ReactNode {
  const { formatMessage } = useIntl();
  const { error } = save;
  // A newer version and a deletion have notices of their own, once the item has been read again.
  if (!error || ([404, 409].includes(error.status) && (saved.gone || !saved.error))) return null;
  return (
    <Notice tone="error" title={formatMessage({ id: 'editor.refused' })}>
      {Object.keys(error.errors).length > 0 ? formatMessage({ id: 'editor.checkFields' }) : error.message}
    </Notice>
  );
}

export function EditorForm({ name, editor, draft, children }: EditorFormProps): ReactElement {
  const { formatMessage } = useIntl();
  const { form, save, saved, newer, isDirty } = editor;
  const submit = useRef<HTMLButtonElement>(null);
  const [picture, setPicture] = useState<{ file?: File; sent?: boolean }>({});
  const [discarding, setDiscarding] = useState(false);

  function send(): void {
    setPicture({ ...picture, sent: true });
    save.run(picture.file);
  }

  function merge(): void {
    editor.mergeNewer();
    submit.current?.focus();
  }

  function discard(): void {
    editor.discard();
    setPicture({});
    setDiscarding(false);
    // The button that opened the dialog leaves with the draft.
    setTimeout(() => submit.current?.focus());
  }

  return (
    <Panel>
      <form {...form.props(send)}>
        <Stack $gap={5}>
          {children}
          <PictureField
            editor={editor}
            file={picture.file}
            error={picture.sent ? save.fieldError('image') : undefined}
            onChoose={(file) => setPicture({ file })}
          />
          {newer && <ConflictNotice clashes={clashes(draft, newer)} onMerge={merge} />}
          {saved.gone && (
            <Notice tone="warning" role="alert">
              {formatMessage({ id: `office.${name}.gone` })}
            </Notice>
          )}
          <Refusal editor={editor} />
          <Cluster $justify="space-between">
            <Button ref={submit} type="submit" color="green" size="lg" loading={save.pending}>
              {formatMessage({ id: draft.target && !saved.gone ? 'editor.save' : 'editor.publish' })}
            </Button>
            {isDirty && (
              <Button variant="text" color="red" disabled={save.pending} onClick={() => setDiscarding(true)}>
                {formatMessage({ id: 'draft.discard' })}
              </Button>
            )}
          </Cluster>
          {isDirty && <CardMeta>{formatMessage({ id: 'draft.kept' })}</CardMeta>}
        </Stack>
      </form>
      {discarding && (
        <ConfirmDialog
          danger
          title={formatMessage({ id: 'draft.discard.title' })}
          confirmLabel={formatMessage({ id: 'draft.discard.confirm' })}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        >
          <p>{formatMessage({ id: 'draft.discard.text' })}</p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
