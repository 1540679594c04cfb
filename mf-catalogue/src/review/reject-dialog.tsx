import { Button, Dialog, Stack, TextArea } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

interface Props {
  title: string;
  reason: string;
  error: string | undefined;
  loading: boolean;
  onReason: (reason: string) => void;
  onConfirm: () => void;
  onClose: () => void;
}

export function RejectDialog({
  title,
  reason,
  error,
  loading,
  onReason,
  onConfirm,
  onClose,
}: Props): ReactNode {
  const { formatMessage } = useIntl();
  const footer = (
    <>
      <Button variant="outline" color="gray" size="md" onClick={onClose}>
        {formatMessage({ id: 'ui.cancel' })}
      </Button>
      <Button color="red" size="md" loading={loading} onClick={() => onConfirm()}>
        {formatMessage({ id: 'review.reject' })}
      </Button>
    </>
  );

  return (
    <Dialog
      title={formatMessage({ id: 'review.reject.title' })}
      size="sm"
      footer={footer}
      closeOnBackdrop={false}
      onClose={onClose}
    >
      <Stack>
        <p>{formatMessage({ id: 'review.reject.text' }, { title })}</p>
        <TextArea
          label={formatMessage({ id: 'review.reason' })}
          hint={formatMessage({ id: 'review.reason.hint' })}
          rows={3}
          data-autofocus
          value={reason}
          error={error}
          onChange={({ target }) => onReason(target.value)}
        />
      </Stack>
    </Dialog>
  );
}
