import type { Announce } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useNotify } from '@bouture/shared/runtime';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import { blankFields, draftOf, type Draft } from './draft';

type Problems = Partial<Record<keyof Draft, string[]>>;

export interface PostForm {
  /** The post being edited, if any. */
  post: Announce | undefined;
  draft: Draft;
  problems: Problems;
  /** How many times the form was refused. */
  refusals: number;
  pending: boolean;
  change: <Name extends keyof Draft>(name: Name, value: Draft[Name]) => void;
  submit: () => void;
}

/** The state of the form that creates a post, or edits `post`. It resets once `save` succeeds. */
export function usePostForm(save: (draft: Draft) => Promise<void>, post?: Announce): PostForm {
  const { formatMessage } = useIntl();
  const notify = useNotify();
  const verb = post ? 'update' : 'create';
  const [draft, setDraft] = useState(() => draftOf(post));
  const [problems, setProblems] = useState<Problems>({});
  const [refusals, setRefusals] = useState(0);

  function refuse(found: Problems): void {
    setProblems(found);
    setRefusals((count) => count + 1);
  }

  const { run, pending } = useAction(
    async () => {
      await save(draft);
      setDraft(draftOf(post));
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
    if (!post && draft.image.length === 0) missing.image = [formatMessage({ id: 'field.image.required' })];
    if (Object.keys(missing).length > 0) {
      refuse(missing);
      return;
    }
    setProblems({});
    run();
  }

  const change: PostForm['change'] = (name, value) => {
    setDraft((current) => ({ ...current, [name]: value }));
    setProblems((current) => ({ ...current, [name]: undefined }));
  };

  return { post, draft, problems, refusals, pending, change, submit };
}
