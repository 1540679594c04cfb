import type { Announce } from '@bouture/shared/contract';
import { useApi } from '@bouture/shared/runtime';
import type { ReactNode } from 'react';
import { updatePost } from '../requests';
import { toFormData } from './draft';
import { PostDialog } from './post-dialog';
import { usePostForm } from './use-post-form';

interface Props {
  post: Announce;
  onUpdated: (post: Announce) => void;
  onClose: () => void;
}

export function EditDialog({ post, onUpdated, onClose }: Props): ReactNode {
  const api = useApi();
  const form = usePostForm(async (draft) => {
    onUpdated(await updatePost(api, post.id, toFormData(draft)));
    onClose();
  }, post);
  return <PostDialog form={form} onClose={onClose} />;
}
