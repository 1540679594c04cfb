import { useAction } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { Button } from '@bouture/shared/ui';
import type { ComponentProps, ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { resendActivation } from '../requests';
import { useReturnPath } from '../use-return-path';

export function ResendButton({
  email,
  ...button
}: { email: string } & ComponentProps<typeof Button>): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const from = useReturnPath();
  const resend = useAction(
    async () => {
      await resendActivation(api, email, from);
      notify({
        type: 'success',
        message: intl.formatMessage({ id: 'emailVerificationRequired.notifications.resendSuccess' }),
      });
    },
    (error) =>
      notify({
        type: 'error',
        message: intl.formatMessage({ id: 'emailVerificationRequired.notifications.resendFail' }),
        description: error.message,
      }),
  );
  return <Button color="green" {...button} loading={resend.pending} onClick={() => resend.run()} />;
}
