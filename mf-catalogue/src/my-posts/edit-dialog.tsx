import { PLANT_CHOICE, type Announce, type Category } from '@bouture/shared/contract';
import { useApi, useNotify } from '@bouture/shared/runtime';
import {
  ConflictNotice,
  isSamePicture,
  toFormData,
  useEditForm,
  type FormValue,
  type SavedField,
} from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { fetchAnnouncement, updatePost } from '../requests';
import { PostDialog } from './post-dialog';
import { postForm, valuesOf, type PostValues } from './post-values';

interface Props {
  post: Announce;
  onUpdated: (post: Announce) => void;
  onClose: () => void;
}

export function EditDialog({ post, onUpdated, onClose }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const form = useEditForm<PostValues, Announce>({
    ...postForm(post.kind),
    subject: String(post.id),
    item: post,
    valuesOf,
    read: () => fetchAnnouncement(api, post.id),
    write: (changes, version) => {
      // A form has no other way to send an empty list.
      const images = changes.images?.length === 0 ? [''] : changes.images;
      return updatePost(api, post.id, toFormData({ ...changes, images, updated_at: version }));
    },
    onItem: onUpdated,
    onDone() {
      notify({ type: 'success', message: formatMessage({ id: 'posts.update.done' }) });
      onClose();
    },
    onRefused: ({ message }) =>
      notify({ type: 'error', message: formatMessage({ id: 'posts.update.failed' }), description: message }),
  });

  // The pass in a hidden post's photo paths expires, and a draft can be older than that.
  const images = form.values.images.map(
    (photo) => post.images.find((path) => isSamePicture(path, photo)) ?? photo,
  );

  function describe(name: keyof PostValues, saved: FormValue): SavedField {
    const label = formatMessage({ id: `field.${name}` });
    if (name === 'images') return { label, pictures: saved as string[] };
    if (name === 'plant_choice' && saved === PLANT_CHOICE.auto)
      return { label, text: formatMessage({ id: 'match.auto' }) };
    if (name === 'plant_choice' && saved === PLANT_CHOICE.none)
      return { label, text: formatMessage({ id: 'match.none' }) };
    return {
      label,
      text: name === 'category' ? formatMessage({ id: `category.${saved as Category}` }) : (saved as string),
    };
  }

  return (
    // An edited post's town follows its postal code, like a remembered one.
    <PostDialog
      verb="update"
      kind={post.kind}
      form={{ ...form, values: { ...form.values, images } }}
      suggested={{ city: post.city }}
      rejection={post.rejection_reason ?? post.earlier_rejection_reason}
      onClose={onClose}
    >
      <ConflictNotice form={form} describe={describe} />
    </PostDialog>
  );
}
