import type { Conversation } from '@bouture/shared/contract';
import { Button, Dialog, IconButton, Stack } from '@bouture/shared/ui';
import { Ban, Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Party } from '../parties';
import { ReportDialog } from './report-dialog';
import { useBlocking } from './use-blocking';

interface Props {
  conversation: Conversation;
  other: Party;
  onBlockChange: (blocked: boolean) => void;
}

export function SafetyButton({ conversation: { id, blocked }, other, onBlockChange }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const [shown, setShown] = useState<'choice' | 'report'>();
  const close = (): void => setShown(undefined);
  const blocking = useBlocking(other, (isBlocked) => {
    onBlockChange(isBlocked);
    setShown((current) => (current === 'choice' ? undefined : current));
  });
  const canBlock = !blocked && !other.deleted;
  const title = formatMessage({ id: canBlock ? 'safety.title' : 'report.title' });
  const { name } = other;

  return (
    <>
      <IconButton
        size="md"
        label={title}
        icon={<Flag />}
        aria-haspopup="dialog"
        onClick={() => setShown(canBlock ? 'choice' : 'report')}
      />
      {shown === 'choice' && (
        <Dialog title={formatMessage({ id: 'safety.title' })} size="sm" onClose={close}>
          <Stack $gap={5}>
            <Stack $gap={3}>
              <p>{formatMessage({ id: 'block.explanation' }, { name })}</p>
              <Button
                variant="outline"
                color="red"
                size="md"
                icon={<Ban />}
                loading={blocking.pending}
                onClick={() => blocking.run(true)}
              >
                {formatMessage({ id: 'block.action' }, { name })}
              </Button>
            </Stack>
            <Stack $gap={3}>
              <p>{formatMessage({ id: 'report.explanation' })}</p>
              <Button
                variant="outline"
                color="red"
                size="md"
                icon={<Flag />}
                onClick={() => setShown('report')}
              >
                {formatMessage({ id: 'report.title' })}
              </Button>
            </Stack>
          </Stack>
        </Dialog>
      )}
      {shown === 'report' && (
        <ReportDialog
          conversationId={id}
          blockable={canBlock ? name : undefined}
          onBlock={() => blocking.run(true)}
          onClose={close}
        />
      )}
    </>
  );
}
