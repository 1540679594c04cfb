import { TextArea, TextField } from '@bouture/shared/ui';
import type { ChangeEvent, ComponentProps, ReactElement } from 'react';
import { useIntl } from 'react-intl';
import type { FieldName } from '../kind';
import type { Editor } from './use-editor';

interface Bound {
  editor: Editor;
  name: FieldName;
}

interface ControlProps {
  name: string;
  label: string;
  value: string;
  error: string | string[] | undefined;
  required: true;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** Ties a control to the draft. It has no `maxLength`, which would cut a pasted text silently. */
export function useControl({ editor, name }: Bound): ControlProps {
  const { formatMessage } = useIntl();
  return {
    ...editor.form.field(name),
    label: formatMessage({ id: `field.${name}` }),
    value: editor.draft?.fields[name] ?? '',
    required: true,
    onChange: ({ target }) => editor.change({ [name]: target.value }),
  };
}

export function LineField({
  editor,
  name,
  ...own
}: Bound & Partial<ComponentProps<typeof TextField>>): ReactElement {
  return (
    <TextField {...useControl({ editor, name })} autoComplete="off" readOnly={editor.save.pending} {...own} />
  );
}

export function LongField({ max, rows, ...bound }: Bound & { max: number; rows: number }): ReactElement {
  const { formatMessage } = useIntl();
  const control = useControl(bound);
  const hint = formatMessage({ id: 'editor.length' }, { count: Array.from(control.value).length, max });
  return <TextArea {...control} rows={rows} hint={hint} readOnly={bound.editor.save.pending} />;
}
