import type { ComponentProps, ReactElement } from 'react';
import { Control } from './control';
import { Field, splitFieldProps, type FieldProps } from './field';

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactElement {
  const [field, native] = splitFieldProps(props);
  return <Field {...field}>{(control) => <Control {...native} {...control} />}</Field>;
}
