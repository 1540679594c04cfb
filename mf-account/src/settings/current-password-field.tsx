import { PasswordField } from '@bouture/shared/ui';
import type { ComponentProps, ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';

type Props = { email: string } & Omit<ComponentProps<typeof PasswordField>, 'label'>;

export function CurrentPasswordField({ email, ...field }: Props): ReactElement {
  return (
    <>
      {/* Tells a password manager whose password it is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        label={<FormattedMessage id="settings.currentPassword" />}
        autoComplete="current-password"
        required
        {...field}
      />
    </>
  );
}
