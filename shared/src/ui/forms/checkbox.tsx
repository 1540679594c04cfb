import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';
import { Field, splitFieldProps, type FieldProps } from './field';

const Row = styled.label`
  display: flex;
  gap: var(--space-3);
  width: fit-content;
  font-size: var(--text-sm);
  line-height: 1.5rem;
  cursor: pointer;

  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    cursor: inherit;
  }
  [aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--color-error);
  }
`;

export function Checkbox(
  props: Omit<FieldProps, 'hideLabel'> & Omit<ComponentProps<'input'>, 'type'>,
): ReactElement {
  const [field, native] = splitFieldProps(props);
  return (
    <Field {...field} label={null}>
      {(control) => (
        <Row>
          <input type="checkbox" {...native} {...control} />
          <span>{field.label}</span>
        </Row>
      )}
    </Field>
  );
}
