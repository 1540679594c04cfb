import { FormDialog, TextArea, useForm } from '@bouture/shared/ui';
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
  const form = useForm();

  return (
    <FormDialog
      title={formatMessage({ id: 'review.reject.title' })}
      submitLabel={formatMessage({ id: 'review.reject' })}
      submitColor="red"
      pending={loading}
      onClose={onClose}
      form={form.props(() => {
        if (form.check({ reason: reason.trim() ? undefined : 'review.reason.required' })) onConfirm();
      })}
    >
      <p>{formatMessage({ id: 'review.reject.text' }, { title })}</p>
      <TextArea
        name="reason"
        label={formatMessage({ id: 'review.reason' })}
        hint={formatMessage({ id: 'review.reason.hint' })}
        rows={3}
        required
        data-autofocus
        value={reason}
        error={form.field('reason').error ?? error}
        onChange={({ target }) => onReason(target.value)}
      />
    </FormDialog>
  );
}
