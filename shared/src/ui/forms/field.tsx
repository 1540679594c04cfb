import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '../text/visually-hidden';

const Frame = styled.div`
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.375rem;
  min-width: 0;
`;

const Label = styled.label`
  width: fit-content;
  font-size: var(--text-sm);
  font-weight: 600;
`;

const Hint = styled.p`
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
`;

const Problem = styled.p`
  color: var(--color-error);
  font-size: 0.875rem;
  font-weight: 550;
  white-space: pre-line;
`;

export interface FieldProps {
  label: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** One message, or the server's list for this field. */
  error?: string | readonly string[];
  id?: string;
  className?: string;
  'aria-describedby'?: string;
}

interface ControlAttributes {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

/** Parts a control's props into those of its Field and those of the native element. */
export function splitFieldProps<P extends FieldProps>(props: P): [FieldProps, Omit<P, keyof FieldProps>] {
  const { label, hideLabel, hint, error, id, className, 'aria-describedby': describedBy, ...native } = props;
  return [{ label, hideLabel, hint, error, id, className, 'aria-describedby': describedBy }, native];
}

/** Ties a label, a hint and an error to whichever control its child renders. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
  ...own
}: FieldProps & { children: (control: ControlAttributes) => ReactNode }): ReactElement {
  const generatedId = useId();
  const id = own.id ?? generatedId;
  const problem = typeof error === 'string' ? error : error?.join('\n');
  const describedBy = [problem && `${id}-error`, hint && `${id}-hint`, own['aria-describedby']].filter(
    Boolean,
  ) as string[];

  return (
    <Frame className={className}>
      {label &&
        (hideLabel ? (
          <VisuallyHidden as="label" htmlFor={id}>
            {label}
          </VisuallyHidden>
        ) : (
          <Label htmlFor={id}>{label}</Label>
        ))}
      {children({
        id,
        'aria-invalid': problem ? true : undefined,
        'aria-describedby': describedBy.join(' ') || undefined,
      })}
      {problem && <Problem id={`${id}-error`}>{problem}</Problem>}
      {hint && <Hint id={`${id}-hint`}>{hint}</Hint>}
    </Frame>
  );
}
