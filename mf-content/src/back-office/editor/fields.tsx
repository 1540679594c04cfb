import { TextArea, TextField, type BoundField } from '@bouture/shared/ui';
import type { ComponentProps, ReactElement } from 'react';
import { useIntl } from 'react-intl';
import type { Editor, FieldName } from '../kind';

interface Bound {
  editor: Editor;
  name: FieldName;
}

/** Ties a control to the draft. It has no `maxLength`, which would cut a pasted text silently. */
export function useControl({ editor, name }: Bound): BoundField & { label: string } {
  const { formatMessage } = useIntl();
  const field = editor.field(name);
  // A draft may be older than the field.
  return {
    ...field,
    value: name in editor.values ? field.value : '',
    label: formatMessage({ id: `field.${name}` }),
  };
}

export function LineField({
  editor,
  name,
  ...own
}: Bound & Partial<ComponentProps<typeof TextField>>): ReactElement {
  return <TextField {...useControl({ editor, name })} autoComplete="off" {...own} />;
}

export function LongField({ max, rows, ...bound }: Bound & { max: number; rows: number }): ReactElement {
  const { formatMessage } = useIntl();
  const control = useControl(bound);
  const hint = formatMessage({ id: 'editor.length' }, { count: Array.from(control.value).length, max });
  return <TextArea {...control} rows={rows} hint={hint} />;
}
