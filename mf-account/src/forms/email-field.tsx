import { TextField, type MessageId } from '@bouture/shared/ui';
import type { ComponentProps, ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';

/** Catches a slip before it costs a call; the server has the last word. */
export function emailProblem(email: string): MessageId | undefined {
  if (!email.trim()) return 'field.email.required';
  return /^[^\s@]+@[^\s@]+$/.test(email.trim()) ? undefined : 'field.email.invalid';
}

export function EmailField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactElement {
  return (
    <TextField
      label={<FormattedMessage id="field.email" />}
      type="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
