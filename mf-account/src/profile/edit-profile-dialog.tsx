import { MAX_LENGTH, type User } from '@bouture/shared/contract';
import { FormDialog, TextField, useForm, type ReadField } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';
import { Address } from '../address';
import { EmailField, emailProblem } from '../forms/email-field';
import { useUpdateUser } from '../forms/use-update-user';

export function EditProfileDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const form = useForm();
  const update = useUpdateUser(user, { onSaved: onClose, onRefused: form.refuse });

  function submit(read: ReadField): void {
    const [name, email] = [read('name'), read('email')];
    if (form.check({ name: name.trim() ? undefined : 'profile.name.required', email: emailProblem(email) })) {
      update.run({ name, email });
    }
  }

  return (
    <FormDialog
      title={<FormattedMessage id="profile.edit" />}
      submitLabel={<FormattedMessage id="profile.save" />}
      form={form.props(submit)}
      pending={update.pending}
      onClose={onClose}
    >
      <TextField
        {...form.field('name')}
        label={<FormattedMessage id="profile.name" />}
        hint={<FormattedMessage id="profile.name.hint" />}
        defaultValue={user.name}
        autoComplete="nickname"
        maxLength={MAX_LENGTH.name}
        required
        data-autofocus
      />
      {/* Saving the current address withdraws a pending one, which a change of name must not do. */}
      <EmailField
        {...form.field('email')}
        defaultValue={user.pending_email ?? user.email}
        hint={
          <FormattedMessage
            id={user.pending_email ? 'profile.email.pendingHint' : 'profile.email.hint'}
            values={{ email: <Address email={user.email} /> }}
          />
        }
      />
    </FormDialog>
  );
}
