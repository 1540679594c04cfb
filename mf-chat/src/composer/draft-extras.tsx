import {
  Button,
  FilePreview,
  FileProblems,
  IconButton,
  Notice,
  type FileSelection,
} from '@bouture/shared/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { oneLine } from '../pane';
import { authorOf, type Voices } from '../parties';
import { Quote } from '../thread/quote';
import type { DraftEditor } from './use-draft';

const Removable = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-2);

  blockquote p {
    ${oneLine}
  }
`;

const Failure = styled(Notice)`
  padding-block: var(--space-2);

  > div {
    gap: 0;
  }
  > div > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: var(--space-3);
  }
`;

interface Props {
  editor: DraftEditor;
  selection: FileSelection;
  voices: Voices;
  /** The id of the notice that says why the draft is unsent. */
  failureId: string;
  focusInput: () => void;
}

/** All that shows above the text box: the failure, the quoted message and the picture. */
export function DraftExtras({ editor, selection, voices, failureId, focusInput }: Props): ReactNode {
  const intl = useIntl();
  const { draft, file, error } = editor;
  const reason = error && (Object.values(error.errors).flat().join(' ') || error.message);
  const thenFocus = (act: () => void) => (): void => {
    act();
    focusInput();
  };

  return (
    <>
      {draft.unsent && !editor.sending && (
        <Failure id={failureId} tone="error" title={intl.formatMessage({ id: 'composer.unsent' })}>
          {reason && <p>{reason}</p>}
          {editor.canSend && (
            <Button variant="link" color="red" onClick={thenFocus(editor.send)}>
              <FormattedMessage id="composer.retry" />
            </Button>
          )}
        </Failure>
      )}
      {draft.replyTo && (
        <Removable>
          <Quote author={authorOf(draft.replyTo, voices, intl)} content={draft.replyTo.content} />
          <IconButton
            label={intl.formatMessage({ id: 'composer.cancelReply' })}
            icon={<X />}
            onClick={thenFocus(() => editor.edit({ replyTo: null }))}
          />
        </Removable>
      )}
      {file && <FilePreview file={file} onRemove={() => selection.remove(file)} />}
      {draft.picture && !file && (
        <Removable>
          <Notice tone="warning">
            <FormattedMessage id="composer.pictureLost" values={{ name: draft.picture.name }} />
          </Notice>
          <IconButton
            label={intl.formatMessage({ id: 'ui.file.remove' }, { name: draft.picture.name })}
            icon={<X />}
            onClick={thenFocus(() => editor.attach(undefined))}
          />
        </Removable>
      )}
      <FileProblems selection={selection} />
    </>
  );
}
