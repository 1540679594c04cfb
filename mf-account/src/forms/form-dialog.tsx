import { Button, Dialog, Stack } from '@bouture/shared/ui';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

interface FormDialogProps {
  title: ReactNode;
  submitLabel: ReactNode;
  form: ComponentProps<'form'>;
  pending: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  form,
  pending,
  onClose,
  children,
}: FormDialogProps): ReactElement {
  const id = useId();
  return (
    <Dialog
      title={title}
      size="sm"
      onClose={onClose}
      closeOnBackdrop={false}
      footer={
        <>
          <Button variant="outline" color="gray" size="md" onClick={onClose}>
            <FormattedMessage id="ui.cancel" />
          </Button>
          <Button type="submit" form={id} color="green" size="md" loading={pending}>
            {submitLabel}
          </Button>
        </>
      }
    >
      <form id={id} {...form}>
        <Stack>{children}</Stack>
      </form>
    </Dialog>
  );
}
