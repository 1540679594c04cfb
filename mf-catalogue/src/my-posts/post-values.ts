import {
  PLANT_CHOICE,
  POST_FIELD_NAMES,
  POST_FIELDS,
  type Announce,
  type PostFieldName,
  type PostFieldRule,
  type PostKind,
} from '@bouture/shared/contract';
import type { Problems } from '@bouture/shared/ui';

/** The kind of drafts that the post form keeps. Their subject is the post's id, "new" or "new-wanted". */
export const POST_DRAFTS = 'posts';

/** A file to upload, or the path of a photo that the post has. */
export type Photo = File | string;

export type PostValues = Record<PostFieldName | 'plant_choice', string> & Record<'images', Photo[]>;

const ruleOf = (name: PostFieldName): PostFieldRule => POST_FIELDS[name];

export function valuesOf(post: Partial<Announce>): PostValues {
  const texts = Object.fromEntries(POST_FIELD_NAMES.map((name) => [name, post[name] ?? '']));
  return {
    ...(texts as Record<PostFieldName, string>),
    plant_choice: post.plant_choice ?? PLANT_CHOICE.auto,
    images: post.images ?? [],
  };
}

/** What the forms that create and edit a post have in common. */
export function postForm(kind: PostKind): {
  kind: string;
  required: PostFieldName[];
  validate: (values: PostValues) => Problems;
} {
  return {
    kind: POST_DRAFTS,
    required: POST_FIELD_NAMES.filter((name) => ruleOf(name).required),
    validate: ({ images }) => ({
      images: images.length > 0 || kind === 'wanted' ? undefined : 'field.images.required',
    }),
  };
}
