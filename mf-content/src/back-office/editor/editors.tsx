import { useApi, useNotify } from '@bouture/shared/runtime';
import { ConflictNotice, Notice, toFormData, useCreateForm, useEditForm } from '@bouture/shared/ui';
import type { FormValue, Problems, SavedField } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { itemPath } from '../../requests';
import { useForgetLists } from '../caches';
import { NEW, type Editable, type Editor, type FieldName, type Fields, type Kind } from '../kind';
import { EditorForm } from './editor-form';
import type { SavedItem } from './use-saved-item';

export interface EditorProps<Item> {
  kind: Kind<Item>;
  /** The id in the editor's address. */
  subject: string;
  draftId: string | undefined;
  onDone: () => void;
  /** The kind's own fields. */
  children: (editor: Editor) => ReactNode;
}

/** A browser gives a half-typed date or time as empty, and an optional one would be dropped without a word. */
function halfTypedFields(): Problems {
  const halfTyped = [...document.querySelectorAll('input')].filter(({ validity }) => validity.badInput);
  return Object.fromEntries(halfTyped.map(({ name }) => [name, 'editor.incomplete']));
}

function useFormOptions<Item>({ kind, subject, draftId, onDone }: EditorProps<Item>): {
  kind: string;
  subject: string;
  draftId: string | undefined;
  required: string[];
  validate: () => Problems;
  onDone: () => void;
} {
  const { formatMessage } = useIntl();
  const notify = useNotify();
  return {
    kind: kind.name,
    subject,
    draftId,
    required: Object.keys(kind.blank).filter((name) => !kind.optional.includes(name as FieldName)),
    validate: halfTypedFields,
    onDone() {
      notify({ type: 'success', message: formatMessage({ id: `office.${kind.name}.saved` }) });
      onDone();
    },
  };
}

const uploadOf = (image: FormValue | undefined): Fields => (image instanceof File ? { image } : {});

/** Publishes a new item, or the draft of one that was deleted while it was being edited. */
export function Creator<Item extends Editable>(props: EditorProps<Item>): ReactElement {
  const { kind, subject } = props;
  const { formatMessage } = useIntl();
  const form = useCreateForm<Fields, Item>({
    ...useFormOptions(props),
    route: kind.path,
    blank: kind.blank,
    body: ({ image, ...texts }) => toFormData({ ...texts, ...uploadOf(image) }),
    nameOf: ({ title }) => title as string,
    onStored: useForgetLists(kind),
  });

  return (
    <EditorForm form={form} storedPicture="" submitLabel="editor.publish" fields={props.children(form)}>
      {subject !== NEW && (
        <Notice tone="warning" role="alert">
          {formatMessage({ id: `office.${kind.name}.gone` })}
        </Notice>
      )}
    </EditorForm>
  );
}

export function Reviser<Item extends Editable>(
  props: EditorProps<Item> & { item: Item; saved: SavedItem<Item> },
): ReactElement {
  const { kind, item, saved } = props;
  const intl = useIntl();
  const api = useApi();
  const forgetLists = useForgetLists(kind);
  const path = itemPath(kind, item.id);
  const form = useEditForm<Fields, Item>({
    ...useFormOptions(props),
    item,
    valuesOf: kind.fieldsOf,
    read: () => api.get<Item>(path),
    write({ image, ...texts }, version) {
      const picture = image === '' ? { remove_image: 'true' } : uploadOf(image);
      return api.post<Item>(`${path}?_method=PUT`, toFormData({ ...texts, ...picture, updated_at: version }));
    },
    onItem(newer) {
      saved.put(newer);
      forgetLists();
    },
    onRefused({ status }) {
      if (status === 404) saved.reload();
    },
  });

  function describe(name: string, value: FormValue): SavedField {
    const label = intl.formatMessage({ id: `field.${name as FieldName}` });
    const text = value as string;
    if (name === 'image') return { label, pictures: text ? [text] : [] };
    return { label, text: kind.labels[name as FieldName]?.(intl, text) ?? text };
  }

  return (
    <EditorForm
      form={form}
      storedPicture={item.image ?? ''}
      submitLabel="editor.save"
      fields={props.children(form)}
    >
      <ConflictNotice form={form} describe={describe} />
    </EditorForm>
  );
}
