import type { PathOf } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { ApiError, useApi, useNotify } from '@bouture/shared/runtime';
import { ConfirmDialog, IconButton, Notice } from '@bouture/shared/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';

interface DeleteProps {
  name: string;
  path: PathOf<'DELETE /articles/:id' | 'DELETE /events/:id' | 'DELETE /moderation/contact-submissions/:id'>;
  onDeleted: () => void;
}

function DeleteDialog({
  name,
  path,
  onDeleted,
  onClose,
}: DeleteProps & { onClose: () => void }): ReactElement {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const remove = useAction(async () => {
    await api.delete(path).catch((error: unknown) => {
      // Another moderator got there first.
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    });
    notify({ type: 'success', message: formatMessage({ id: 'office.deleted' }) });
    onDeleted();
  });

  return (
    <ConfirmDialog
      danger
      title={formatMessage({ id: 'office.delete.title' })}
      confirmLabel={formatMessage({ id: 'office.delete' })}
      loading={remove.pending}
      onConfirm={remove.run}
      onClose={onClose}
    >
      <p>{formatMessage({ id: 'office.delete.text' }, { name })}</p>
      {remove.error && <Notice tone="error">{remove.error.message}</Notice>}
    </ConfirmDialog>
  );
}

export function DeleteButton(props: DeleteProps): ReactElement {
  const { formatMessage } = useIntl();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton
        label={formatMessage({ id: 'office.deleteOf' }, { name: props.name })}
        icon={<Trash2 />}
        color="red"
        onClick={() => setAsking(true)}
      />
      {asking && <DeleteDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
