import { ImagePlus } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { focusIsLost } from '../buttons/focus-is-lost';
import { Picture } from '../cards/picture';
import { Field, splitFieldProps, type FieldProps } from '../forms/field';
import { bringsFiles, FileDrop } from './file-drop';
import { FilePreview, PreviewRow } from './file-preview';
import { FileProblems } from './file-problems';
import { useFileSelection, type FileSelectionOptions } from './use-file-selection';
import { useOwnMessages } from '../text/use-own-messages';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

const DropZone = styled.div`
  position: relative;
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-5) var(--space-4);
  border: 1px dashed var(--color-line-strong);
  border-radius: var(--radius-md);
  background: var(--color-paper);
  color: var(--color-leaf);
  font-size: var(--text-sm);
  font-weight: 600;
  text-align: center;
  text-wrap: balance;
  transition: background-color var(--ease);

  small {
    color: var(--color-ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  /* The real input covers the zone, and so gives it clicks, keyboard use and a name. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    font-size: 0;
    cursor: pointer;
  }

  &:hover {
    border-color: var(--color-leaf);
    background: var(--color-sage);
  }
  &:has(:focus-visible) {
    outline: 2px solid var(--color-focus);
    outline-offset: 2px;
  }
  &:has([aria-invalid='true']) {
    border-color: var(--color-error);
  }
  &:has(:disabled) {
    opacity: 0.5;
    pointer-events: none;
  }
`;

interface FilePickerProps extends FieldProps, FileSelectionOptions {
  /** The path of the stored picture that a chosen file replaces. */
  current?: string | null;
  required?: boolean;
  disabled?: boolean;
  /** Previews of your own. `afterRemoval` clears the refusals and returns the focus to the picker. */
  children?: (afterRemoval: () => void) => ReactNode;
}

export function FilePicker(props: FilePickerProps): ReactElement {
  const formatMessage = useOwnMessages(fr, en);
  const [field, { files, current, required, disabled, children }] = splitFieldProps(props);
  const selection = useFileSelection(props);
  const { mode, accept, maxFileSize, shrinking } = selection;
  const input = useRef<HTMLInputElement>(null);

  // The shrink button leaves with its offer, so focus goes to the picker.
  const wasShrinking = useRef(false);
  useEffect(() => {
    if (wasShrinking.current && focusIsLost()) input.current?.focus();
    wasShrinking.current = shrinking;
  }, [shrinking]);

  return (
    <Field {...field}>
      {(control) => (
        <>
          <DropZone
            onDrop={(event) => {
              event.preventDefault();
              if (bringsFiles(event)) selection.add(event.dataTransfer.files);
            }}
          >
            <ImagePlus strokeWidth={1.5} size={28} />
            <span>{formatMessage({ id: 'ui.file.choose' }, { mode })}</span>
            <small>{formatMessage({ id: 'ui.file.limit' }, { size: maxFileSize })}</small>
            <input
              {...control}
              ref={input}
              type="file"
              title=""
              accept={accept}
              multiple={mode === 'multi'}
              required={required && files.length === 0 && !current}
              disabled={disabled}
              onChange={({ target }) => {
                selection.add(target.files);
                // Otherwise choosing the same file again would go unnoticed.
                target.value = '';
              }}
            />
          </DropZone>
          <FileDrop
            disabled={disabled}
            onFiles={(received) => {
              selection.add(received);
              // The preview or the refusal appears here, and the member may be further down the form.
              input.current?.scrollIntoView({ block: 'nearest' });
            }}
          />
          <FileProblems selection={selection} />
          {files.map((file, index) => (
            <FilePreview
              key={index}
              file={file}
              onRemove={() => {
                selection.remove(file);
                input.current?.focus();
              }}
            />
          ))}
          {children?.(() => {
            selection.dismiss();
            input.current?.focus();
          })}
          {current && files.length === 0 && (
            <PreviewRow>
              <Picture path={current} alt="" sizes="72px" />
              <span>{formatMessage({ id: 'ui.file.current' })}</span>
            </PreviewRow>
          )}
        </>
      )}
    </Field>
  );
}
