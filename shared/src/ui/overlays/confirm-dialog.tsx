import { useId, type ReactElement, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Button } from '../buttons/button';
import { Stack } from '../layout/stack';
import { Dialog } from './dialog';

interface ConfirmDialogProps {
  title: ReactNode;
  children: ReactNode;
  onConfirm: () => void;
  onClose: () => void;
  confirmLabel?: ReactNode;
  /** For what cannot be undone. */
  danger?: boolean;
  loading?: boolean;
}

export function ConfirmDialog({
  title,
  children,
  onConfirm,
  onClose,
  confirmLabel,
  danger,
  loading,
}: ConfirmDialogProps): ReactElement {
  const intl = useIntl();
  const textId = useId();
  const footer = (
    <>
      <Button variant="outline" color="gray" size="md" data-autofocus onClick={() => onClose()}>
        {intl.formatMessage({ id: 'ui.cancel' })}
      </Button>
      <Button color={danger ? 'red' : 'green'} size="md" loading={loading} onClick={() => onConfirm()}>
        {confirmLabel ?? intl.formatMessage({ id: 'ui.confirm' })}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="sm" onClose={onClose} footer={footer} aria-describedby={textId}>
      <Stack id={textId}>{children}</Stack>
    </Dialog>
  );
}
