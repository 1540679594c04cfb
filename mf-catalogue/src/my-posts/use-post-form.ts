import type { Announce } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useNotify, useSlice } from '@bouture/shared/runtime';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { blankFields, draftOf, type Draft } from './draft';
import { lastPlace, type Address } from './last-place';

/** By field; one photo's are under `images.0` and so on. */
type Problems = Partial<Record<string, string[]>>;

export interface PostForm {
  /** The post being edited, if any. */
  post: Announce | undefined;
  draft: Draft;
  problems: Problems;
  /** How many times the form was refused. */
  refusals: number;
  pending: boolean;
  change: <Name extends keyof Draft>(name: Name, value: Draft[Name]) => void;
  /** Fills a field that is blank or holds an earlier suggestion, and never one that she has typed. */
  suggest: (name: keyof Address, value: string) => void;
  submit: () => void;
}

/** The state of the form that creates a post, or edits `post`. It resets once `save` succeeds. */
export function usePostForm(save: (draft: Draft) => Promise<void>, post?: Announce): PostForm {
  const { formatMessage } = useIntl();
  const notify = useNotify();
  const verb = post ? 'update' : 'create';
  const [remembered, remember] = useSlice(lastPlace);
  const [draft, setDraft] = useState(() => draftOf(post ?? remembered));
  // An edited post's town follows its postal code, like a remembered one.
  const [suggested, setSuggested] = useState<Partial<Address>>(post ? { city: post.city } : remembered);
  const [problems, setProblems] = useState<Problems>({});
  const [refusals, setRefusals] = useState(0);

  function refuse(found: Problems): void {
    setProblems(found);
    setRefusals((count) => count + 1);
  }

  const { run, pending } = useAction(
    async () => {
      await save(draft);
      if (!post) {
        const place = { postal_code: draft.postal_code, city: draft.city, country: draft.country };
        remember(place);
        setSuggested(place);
        setDraft(draftOf(place));
      }
      notify({ type: 'success', message: formatMessage({ id: `posts.${verb}.done` }) });
    },
    ({ errors, message }) => {
      refuse(errors);
      notify({ type: 'error', message: formatMessage({ id: `posts.${verb}.failed` }), description: message });
    },
  );

  // Checked here and not by the browser, whose messages ignore the site's language.
  function submit(): void {
    const missing: Problems = {};
    for (const name of blankFields(draft)) missing[name] = [formatMessage({ id: 'field.required' })];
    if (draft.images.length === 0) missing.images = [formatMessage({ id: 'field.images.required' })];
    if (Object.keys(missing).length > 0) {
      refuse(missing);
      return;
    }
    setProblems({});
    run();
  }

  const change: PostForm['change'] = (name, value) => {
    setDraft((current) => ({ ...current, [name]: value }));
    setSuggested((current) => ({ ...current, [name]: undefined }));
    setProblems((current) =>
      Object.fromEntries(Object.entries(current).filter(([field]) => field.split('.')[0] !== name)),
    );
  };

  const suggest: PostForm['suggest'] = (name, value) => {
    const isFree = (text: string): boolean => !text.trim() || text === suggested[name];
    if (!isFree(draft[name])) return;
    setDraft((current) => (isFree(current[name]) ? { ...current, [name]: value } : current));
    setSuggested((current) => ({ ...current, [name]: value }));
    setProblems((current) => ({ ...current, [name]: undefined }));
  };

  return { post, draft, problems, refusals, pending, change, suggest, submit };
}
