import type { Announce } from '@bouture/shared/contract';
import { newIdempotencyKey } from '@bouture/shared/data';
import { ApiError, useApi } from '@bouture/shared/runtime';
import { Button } from '@bouture/shared/ui';
import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { createPost, updatePost } from '../requests';
import { toFormData, type Draft } from './draft';
import { PostDialog } from './post-dialog';
import { usePostForm } from './use-post-form';

interface Attempt {
  key: string;
  /** The first draft that the server may have stored without our hearing of it. */
  unanswered?: Draft;
}

/** Every try at one post shares a key, so a lost answer never makes two. */
function usePublish(): (draft: Draft) => Promise<Announce> {
  const api = useApi();
  const current = useRef<Attempt>(undefined);

  return async (draft) => {
    const attempt = (current.current ??= { key: newIdempotencyKey() });
    try {
      let post = await createPost(api, toFormData(draft), attempt.key);
      // A repeat returns the first result, which lacks what she has changed since.
      if ((attempt.unanswered ?? draft) !== draft) post = await updatePost(api, post.id, toFormData(draft));
      current.current = undefined;
      return post;
    } catch (error) {
      if (error instanceof ApiError && (error.status === 0 || error.status >= 500))
        attempt.unanswered ??= draft;
      throw error;
    }
  };
}

/** The draft lives here and not in the dialog, so closing the dialog loses nothing. */
export function CreatePost({ onCreated }: { onCreated: (post: Announce) => void }): ReactNode {
  const [open, setOpen] = useState(false);
  const publish = usePublish();
  const form = usePostForm(async (draft) => {
    onCreated(await publish(draft));
    setOpen(false);
  });

  return (
    <>
      <Button color="green" size="md" icon={<Plus />} onClick={() => setOpen(true)}>
        <FormattedMessage id="posts.create" />
      </Button>
      {open && <PostDialog form={form} onClose={() => setOpen(false)} />}
    </>
  );
}
