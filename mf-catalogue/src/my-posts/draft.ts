import type { Announce } from '@bouture/shared/contract';

const TEXT_FIELDS = ['title', 'description', 'category', 'city', 'country', 'postal_code'] as const;

export type TextFieldName = (typeof TEXT_FIELDS)[number];

export interface Photo {
  key: string;
  /** A file to upload, or the path of a photo that the post has. */
  source: File | string;
}

/** A post as it is being typed. Its keys are the API's field names, which the API's errors use too. */
export type Draft = Record<TextFieldName, string> & { images: Photo[] };

export function draftOf(post: Partial<Announce>): Draft {
  const texts = Object.fromEntries(TEXT_FIELDS.map((name) => [name, post[name] ?? '']));
  const images = (post.images ?? []).map((path) => ({ key: path, source: path }));
  return { ...(texts as Record<TextFieldName, string>), images };
}

export function blankFields(draft: Draft): TextFieldName[] {
  return TEXT_FIELDS.filter((name) => !draft[name].trim());
}

export function toFormData(draft: Draft): FormData {
  const form = new FormData();
  for (const name of TEXT_FIELDS) form.set(name, draft[name]);
  for (const { source } of draft.images) form.append('images', source);
  return form;
}
