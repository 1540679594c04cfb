import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Adorned, Control } from './control';
import { Field, splitFieldProps, type FieldProps } from './field';

export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactElement {
  const [field, native] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <Adorned>
          <Control as="select" {...native} {...control} />
          <ChevronDown size={18} />
        </Adorned>
      )}
    </Field>
  );
}
