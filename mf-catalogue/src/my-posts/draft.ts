import type { Announce } from '@bouture/shared/contract';

const TEXT_FIELDS = ['title', 'description', 'category', 'city', 'country', 'postal_code'] as const;

export type TextFieldName = (typeof TEXT_FIELDS)[number];

/** A post as it is being typed. Its keys are the API's field names, which the API's errors use too. */
export type Draft = Record<TextFieldName, string> & { image: File[] };

export function draftOf(post?: Announce): Draft {
  const texts = Object.fromEntries(TEXT_FIELDS.map((name) => [name, post?.[name] ?? '']));
  return { ...(texts as Record<TextFieldName, string>), image: [] };
}

export function blankFields(draft: Draft): TextFieldName[] {
  return TEXT_FIELDS.filter((name) => !draft[name].trim());
}

export function toFormData(draft: Draft): FormData {
  const form = new FormData();
  for (const name of TEXT_FIELDS) form.set(name, draft[name]);
  for (const file of draft.image) form.set('image', file);
  return form;
}
