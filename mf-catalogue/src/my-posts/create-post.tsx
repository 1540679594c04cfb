import type { Announce, PostKind } from '@bouture/shared/contract';
import { useNotify, useSlice } from '@bouture/shared/runtime';
import { Button, Cluster, toFormData, useCreateForm } from '@bouture/shared/ui';
import { Plus, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { lastPlace } from './last-place';
import { PostDialog } from './post-dialog';
import { postForm, valuesOf } from './post-values';

interface Props {
  onCreated: (post: Announce | null) => void;
}

function CreateDialog({
  kind,
  onCreated,
  onClose,
}: Props & { kind: PostKind; onClose: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  const notify = useNotify();
  const [place, remember] = useSlice(lastPlace);
  const form = useCreateForm({
    ...postForm(kind),
    subject: kind === 'offer' ? 'new' : 'new-wanted',
    route: '/announces',
    blank: valuesOf(place),
    body: (values) => toFormData({ ...values, kind }),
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
  return <PostDialog verb="create" kind={kind} form={form} suggested={place} onClose={onClose} />;
}

export function CreatePost({ onCreated }: Props): ReactNode {
  const [kind, setKind] = useState<PostKind>();
  return (
    <>
      <Cluster $gap={2}>
        <Button color="green" size="md" icon={<Plus />} onClick={() => setKind('offer')}>
          <FormattedMessage id="posts.create" />
        </Button>
        <Button variant="outline" color="green" size="md" icon={<Search />} onClick={() => setKind('wanted')}>
          <FormattedMessage id="browse.ask" />
        </Button>
      </Cluster>
      {kind && <CreateDialog kind={kind} onCreated={onCreated} onClose={() => setKind(undefined)} />}
    </>
  );
}
