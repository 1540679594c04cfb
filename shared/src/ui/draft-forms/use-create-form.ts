import { findAttempt, isUnanswered, newIdempotencyKey } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ApiAnswer, ApiPath, PostRoute } from '../../contract';
import { useDraftForm, type DraftForm, type DraftFormOptions, type Submission } from './use-draft-form';
import { haveSameFields, type FormDraft, type FormValues } from './values';
import { useOwnMessages } from '../text/use-own-messages';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

export interface CreateFormOptions<
  Values,
  Item,
  Path extends string = string,
> extends DraftFormOptions<Values> {
  /** Where to `POST`: a route that honours Idempotency-Key. */
  route: ApiPath<PostRoute, Path>;
  blank: Values;
  body: (values: Values) => object;
  /** What the member calls the item, such as its title. */
  nameOf: (values: Values) => string;
  /** The server has the item. It is null if the server no longer shows it, or never does. */
  onStored?: (item: ApiAnswer<PostRoute, Path, Item> | null) => void;
  /** What the form held is stored, and the member is waiting to hear so. */
  onDone: (values: Values) => void;
}

export interface CreateForm<Values> extends DraftForm<Values> {
  /** The name of an item that turned out to be stored, although its answer was lost. */
  sentEarlier: string | undefined;
}

type Attempt<Values> = NonNullable<FormDraft<Values>['attempt']>;

/** A form that creates an item: once, whatever becomes of the answer, and never over an earlier one. */
export function useCreateForm<Values extends FormValues, Item, Path extends string = string>(
  options: CreateFormOptions<Values, Item, Path>,
): CreateForm<Values>;
export function useCreateForm<Values extends FormValues, Item>(
  options: CreateFormOptions<Values, Item>,
): CreateForm<Values> {
  const { route } = options;
  const formatMessage = useOwnMessages(fr, en);
  const api = useApi();
  const notify = useNotify();
  const [sentEarlier, setSentEarlier] = useState<string>();
  const form = useDraftForm({ ...options, start: (draft) => draft?.base ?? options.blank, submit });

  /** A stored attempt leaves the draft, and takes the draft along unless more was typed since. */
  async function wasStored({ key, changes }: Attempt<Values>): Promise<boolean> {
    const { stored, result } = await findAttempt<Item>(api, route, key);
    if (!stored) return false;
    form.update((now) => {
      if (now?.attempt?.key !== key) return now;
      const hasMore = Object.keys(now.changes).length > 0 && !haveSameFields(now.changes, changes);
      return hasMore ? { ...now, attempt: undefined } : undefined;
    });
    options.onStored?.(result);
    return true;
  }

  async function send(
    attempt: Attempt<Values>,
    { values, draft, finish }: Submission<Values>,
  ): Promise<void> {
    // Stored first, since the page may be closed before the answer comes.
    form.update((now = draft) => ({ ...now, attempt }));
    try {
      const item = await api.post<Item>(route, options.body(values), { idempotencyKey: attempt.key });
      finish();
      options.onStored?.(item);
    } catch (error) {
      if (isUnanswered(error) && (await wasStored(attempt).catch(() => false))) return;
      // A refusal settles this try, but not an earlier one with the same key.
      if (!isUnanswered(error) && draft.attempt?.key !== attempt.key) {
        form.update((now) => now && { ...now, attempt: undefined });
      }
      throw error;
    }
  }

  async function submit(submission: Submission<Values>): Promise<void> {
    const { values, draft } = submission;
    const { changes, attempt: earlier } = draft;
    const name = options.nameOf(values);
    const isRepeat = earlier !== undefined && haveSameFields(earlier.changes, changes);
    setSentEarlier(undefined);

    if (earlier && (await wasStored(earlier))) {
      if (isRepeat) {
        options.onDone(values);
        return;
      }
      // Under the same name it is most likely a correction, of which the member wants no second copy.
      if (earlier.name === name) {
        setSentEarlier(name);
        return;
      }
      notify({ type: 'info', message: formatMessage({ id: 'ui.draft.sent' }, { name: earlier.name }) });
    }
    await send({ key: isRepeat ? earlier.key : newIdempotencyKey(), name, changes }, submission);
    options.onDone(values);
  }

  const attempt = form.pending ? undefined : form.draft?.attempt;
  const inquire = useEffectEvent(async () => {
    if (attempt && (await wasStored(attempt).catch(() => false))) setSentEarlier(attempt.name);
  });
  const unansweredKey = attempt?.key;
  useEffect(() => {
    if (unansweredKey === undefined) return;
    const onOnline = (): void => void inquire();
    onOnline();
    addEventListener('online', onOnline);
    return () => removeEventListener('online', onOnline);
  }, [unansweredKey]);

  return { ...form, error: sentEarlier === undefined ? form.error : undefined, sentEarlier };
}
