import type { Announce } from '@bouture/shared/contract';
import { useNotify, useSlice } from '@bouture/shared/runtime';
import { Button, toFormData, useCreateForm } from '@bouture/shared/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { lastPlace } from './last-place';
import { PostDialog } from './post-dialog';
import { POST_FORM, valuesOf } from './post-values';

interface Props {
  onCreated: (post: Announce | null) => void;
}

function CreateDialog({ onCreated, onClose }: Props & { onClose: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  const notify = useNotify();
  const [place, remember] = useSlice(lastPlace);
  const form = useCreateForm({
    ...POST_FORM,
    subject: 'new',
    route: '/announces',
    blank: valuesOf(place),
    body: toFormData,
    nameOf: ({ title }) => title,
    onStored: onCreated,
    onDone({ postal_code, city, country }) {
      remember({ postal_code, city, country });
      notify({ type: 'success', message: formatMessage({ id: 'posts.create.done' }) });
      onClose();
    },
    onRefused: ({ message }) =>
      notify({ type: 'error', message: formatMessage({ id: 'posts.create.failed' }), description: message }),
  });
  return <PostDialog verb="create" form={form} suggested={place} onClose={onClose} />;
}

export function CreatePost({ onCreated }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button color="green" size="md" icon={<Plus />} onClick={() => setOpen(true)}>
        <FormattedMessage id="posts.create" />
      </Button>
      {open && <CreateDialog onCreated={onCreated} onClose={() => setOpen(false)} />}
    </>
  );
}
