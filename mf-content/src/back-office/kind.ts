import type { DraftForm } from '@bouture/shared/ui';
import type { IntlShape } from 'react-intl';
import type { Collection } from '../requests';

export type FieldName =
  | 'title'
  | 'image'
  | 'category'
  | 'content'
  | 'description'
  | 'date'
  | 'time'
  | 'end_date'
  | 'end_time'
  | 'time_zone'
  | 'location'
  | 'organized_by'
  | 'organizer_email';

/** A form's values, named as the API takes them. `image` is a path, empty for none, or a chosen file. */
export type Fields = Record<string, string | File>;

export type Editor = DraftForm<Fields>;

export interface Editable {
  id: number;
  title: string;
  image: string | null;
  updated_at: string;
}

/** All that the lists and the editor need to know of articles, or of events. */
export interface Kind<Item> extends Collection {
  name: 'articles' | 'events';
  blank: Fields;
  /** The fields that may stay blank. */
  optional: FieldName[];
  /** How a field's value reads, where that is not the value itself. */
  labels: Partial<Record<FieldName, (intl: IntlShape, value: string) => string>>;
  fieldsOf: (item: Item) => Fields;
  publicPath: (id: number) => string;
}

/** Stands for the id of an item that does not exist yet. */
export const NEW = 'new';

export function officePath({ path }: Collection, id?: number | string): string {
  return id === undefined ? `/moderation${path}` : `/moderation${path}/${id}`;
}
