// The server's side of the contract's POST_FIELDS: their checks, their labels and their columns.
import {
  POST_FIELD_NAMES,
  POST_FIELDS,
  type PostFieldName,
  type PostFieldRule,
  type PostFields,
  type PostKind,
} from '@bouture/shared/contract';
import { z } from 'zod';
import { requiredIfAbsent, text, textOrEmpty } from '../../http/fields';
import { translated, type Translated } from '../../http/language';

type RequiredName = {
  [Name in PostFieldName]: (typeof POST_FIELDS)[Name]['required'] extends true ? Name : never;
}[PostFieldName];

/** What a new post is made from. */
export type Post = Pick<PostFields, RequiredName> &
  Partial<PostFields> & { kind?: PostKind | undefined; plant_choice?: string | undefined };

type CamelCase<Name> = Name extends `${infer Head}_${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** The same fields, as the table names them. */
export type FieldColumns = { [Name in PostFieldName as CamelCase<Name>]: PostFields[Name] };

const COLUMNS = POST_FIELD_NAMES.map((name) => {
  const column = name.replace(/_(.)/g, (_whole, letter: string) => letter.toUpperCase());
  return { name, column: column as keyof FieldColumns };
});

export const POST_LABELS: Record<PostFieldName, Translated> = {
  title: translated('Titre', 'Title'),
  description: translated('Description', 'Description'),
  category: translated('Catégorie', 'Category'),
  city: translated('Ville', 'City'),
  country: translated('Pays', 'Country'),
  postal_code: translated('Code postal', 'Postal code'),
};

function checkOf(rule: PostFieldRule): z.ZodType {
  if ('choices' in rule) return z.enum(rule.choices, requiredIfAbsent);
  return rule.required ? text(rule.maxLength) : textOrEmpty(rule.maxLength).optional();
}

/** The fields in the body of a request. */
export const postFields = Object.fromEntries(
  POST_FIELD_NAMES.map((name) => [name, checkOf(POST_FIELDS[name])]),
) as {
  [Name in PostFieldName]: z.ZodType<Post[Name]>;
};

/** A field that was left out is stored empty. */
export function fieldColumns(post: Partial<PostFields>): FieldColumns {
  return Object.fromEntries(COLUMNS.map(({ name, column }) => [column, post[name] ?? ''])) as FieldColumns;
}

/** A copy of a post that is older than a field has it empty. */
export function fieldsOf(row: Partial<FieldColumns>): PostFields {
  const fields: Record<string, string> = {};
  for (const { name, column } of COLUMNS) fields[name] = row[column] ?? '';
  return fields as PostFields;
}
