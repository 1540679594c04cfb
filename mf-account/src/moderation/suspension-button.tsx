import type { Member, MemberRecord } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { Button } from '@bouture/shared/ui';
import { useState, type ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { liftSuspension } from './requests';
import { SuspendDialog } from './suspend-dialog';

interface SuspensionButtonProps {
  member: Member;
  suspended: boolean;
  onChanged: (member: MemberRecord) => void;
}

/** One button for both ways, so that the focus stays on it when the one turns into the other. */
export function SuspensionButton({ member, suspended, onChanged }: SuspensionButtonProps): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const [asking, setAsking] = useState(false);
  const values = { name: member.name };

  const lift = useAction(
    async () => {
      onChanged(await liftSuspension(api, member.id));
      notify({ type: 'success', message: intl.formatMessage({ id: 'suspension.lifted' }, values) });
    },
    ({ message }) => notify({ type: 'error', message }),
  );

  return (
    <>
      <Button
        variant="outline"
        color={suspended ? 'green' : 'red'}
        aria-label={intl.formatMessage(
          { id: suspended ? 'suspension.lift.named' : 'suspension.named' },
          values,
        )}
        loading={lift.pending}
        onClick={() => (suspended ? lift.run() : setAsking(true))}
      >
        <FormattedMessage id={suspended ? 'suspension.lift' : 'suspension.submit'} />
      </Button>
      {asking && <SuspendDialog member={member} onSuspended={onChanged} onClose={() => setAsking(false)} />}
    </>
  );
}
