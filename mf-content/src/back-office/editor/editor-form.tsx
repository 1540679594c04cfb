import type { ReactElement, ReactNode } from 'react';
import type { Editor } from '../kind';
import { EditorFrame, type SubmitLabel } from './editor-frame';
import { PictureField } from './picture-field';

interface EditorFormProps {
  form: Editor;
  fields: ReactNode;
  /** The path of the picture that the server has; empty for none. */
  storedPicture: string;
  submitLabel: SubmitLabel;
  /** Notices, above the button. */
  children: ReactNode;
}

export function EditorForm({
  form,
  fields,
  storedPicture,
  submitLabel,
  children,
}: EditorFormProps): ReactElement {
  return (
    <EditorFrame form={form} submitLabel={submitLabel}>
      {fields}
      <PictureField editor={form} stored={storedPicture} />
      {children}
    </EditorFrame>
  );
}
