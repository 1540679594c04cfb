import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Button } from '../buttons/button';
import { Stack } from '../layout/stack';
import { Dialog } from './dialog';

interface FormDialogProps {
  title: ReactNode;
  submitLabel: ReactNode;
  form: ComponentProps<'form'>;
  pending: boolean;
  size?: ComponentProps<typeof Dialog>['size'];
  /** Red, for what cannot be undone or bears on someone else. */
  submitColor?: 'green' | 'red';
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  form,
  pending,
  size = 'sm',
  submitColor = 'green',
  onClose,
  children,
}: FormDialogProps): ReactElement {
  const id = useId();
  return (
    <Dialog
      title={title}
      size={size}
      onClose={onClose}
      closeOnBackdrop={false}
      footer={
        <>
          <Button variant="outline" color="gray" size="md" onClick={onClose}>
            <FormattedMessage id="ui.cancel" />
          </Button>
          <Button type="submit" form={id} color={submitColor} size="md" loading={pending}>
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
