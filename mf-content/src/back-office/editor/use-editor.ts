import { useAction, type Action } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { useForm, type Form } from '@bouture/shared/ui';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { itemPath } from '../../requests';
import { useForgetLists } from '../caches';
import { NEW, type Editable, type Fields, type Kind } from '../kind';
import { useDraft, type Draft } from './drafts';
import { sendDraft } from './send-draft';
import { useSavedItem, type SavedItem } from './use-saved-item';
import { changedNames, draftOf, merge } from './versions';

export interface Editor {
  /** Undefined until there is something to edit. */
  draft: Draft | undefined;
  isDirty: boolean;
  saved: SavedItem<Editable>;
  /** A version that was saved after the draft began. */
  newer: Draft | undefined;
  form: Form;
  change: (fields: Fields) => void;
  mergeNewer: () => void;
  discard: () => void;
  save: Action<[file: File | undefined]>;
  done: boolean;
}

/** Every keystroke goes to a stored draft, which only a successful save or `discard` removes. */
export function useEditor<Item extends Editable>(kind: Kind<Item>, id: string): Editor {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const form = useForm();
  const forgetLists = useForgetLists(kind);
  const [done, setDone] = useState(false);
  const [stored, updateDraft] = useDraft(kind, id);
  const savedId = stored?.target?.id ?? id;
  const saved = useSavedItem<Item>(savedId === NEW ? undefined : itemPath(kind, savedId));

  const latest = saved.item && draftOf(kind, saved.item);
  const untouched = id === NEW ? draftOf(kind) : latest;
  const draft = stored ?? untouched;
  const isBehind = stored?.target && saved.item && saved.item.updated_at > stored.target.updated_at;
  const newer = isBehind ? latest : undefined;

  const save = useAction(
    async (file: File | undefined) => {
      if (!draft) return;
      form.check({});
      const target = saved.gone ? undefined : draft.target;
      await sendDraft({ api, kind, draft: { ...draft, target }, file, updateDraft });
      // Another tab may have typed on meanwhile.
      updateDraft((now) => (now && changedNames(draft.fields, now.fields).length > 0 ? now : undefined));
      forgetLists();
      notify({ type: 'success', message: formatMessage({ id: `office.${kind.name}.saved` }) });
      setDone(true);
    },
    (error) => {
      form.refuse(error);
      if (error.status === 404 || error.status === 409) saved.reload();
    },
  );

  const change = (changes: Fields): void =>
    updateDraft((current = untouched) => {
      if (!current) return undefined;
      const fields = { ...current.fields, ...changes };
      const isUndone = untouched && changedNames(untouched.fields, fields).length === 0;
      return isUndone ? undefined : { ...current, fields };
    });

  return {
    draft,
    isDirty: stored !== undefined,
    saved,
    newer,
    form,
    change,
    mergeNewer: () => updateDraft((current) => (current && newer ? merge(current, newer) : current)),
    discard: () => {
      updateDraft(() => undefined);
      form.check({});
    },
    save,
    done,
  };
}
