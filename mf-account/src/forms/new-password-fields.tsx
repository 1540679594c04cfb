import { brokenPasswordRules } from '@bouture/shared/contract';
import { PasswordField, Stack, type Form, type Problems, type ReadField } from '@bouture/shared/ui';
import { useId, useState, type ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';
import { PasswordChecklist } from './password-checklist';

export function newPasswordProblems(read: ReadField): Problems {
  if (brokenPasswordRules(read('password')).length > 0) return { password: 'register.weakPassword' };
  return read('password') === read('confirmation') ? {} : { confirmation: 'register.retype' };
}

export function NewPasswordFields({ form }: { form: Form }): ReactElement {
  const checklistId = useId();
  const [password, setPassword] = useState('');
  return (
    <>
      <Stack $gap={2}>
        <PasswordField
          {...form.field('password')}
          label={<FormattedMessage id="field.newPassword" />}
          aria-describedby={checklistId}
          autoComplete="new-password"
          required
          onChange={({ target }) => setPassword(target.value)}
        />
        <PasswordChecklist id={checklistId} password={password} />
      </Stack>
      <PasswordField
        {...form.field('confirmation')}
        label={<FormattedMessage id="register.confirmation" />}
        autoComplete="new-password"
        required
      />
    </>
  );
}
