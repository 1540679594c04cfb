import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';
import { Control } from './control';
import { Field, splitFieldProps, type FieldProps } from './field';

const Area = styled(Control)`
  resize: vertical;
`;

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactElement {
  const [field, native] = splitFieldProps(props);
  return <Field {...field}>{(control) => <Area as="textarea" rows={5} {...native} {...control} />}</Field>;
}
