import { newIdempotencyKey, useAction } from '@bouture/shared/data';
import { useApi, useSlice, type ApiError } from '@bouture/shared/runtime';
import { useRef } from 'react';
import { sendMessage } from '../requests';
import { BLANK, draftsSlice, edited, withDraft, withoutSent, type Draft, type DraftContent } from './draft';

/** Storage cannot hold the drafts' pictures, so they last as long as the tab. */
const files = new Map<string, File>();

const fileOf = ({ picture }: Draft): File | undefined => (picture ? files.get(picture.id) : undefined);
const isSendable = (draft: Draft): boolean => draft.text.trim() !== '' || fileOf(draft) !== undefined;

export interface DraftEditor {
  draft: Draft;
  file: File | undefined;
  canSend: boolean;
  sending: boolean;
  /** Why the last send failed. */
  error: ApiError | undefined;
  edit: (change: Partial<DraftContent>) => void;
  attach: (file: File | undefined) => void;
  send: () => void;
}

export function useDraft(conversationId: number, onSent: () => void): DraftEditor {
  const api = useApi();
  const [drafts, setDrafts] = useSlice(draftsSlice);
  const draft = drafts[conversationId] ?? BLANK;
  /** The draft as it stood at each press of Send, for a member who types faster than the network. */
  const queue = useRef<Draft[]>([]);

  const update = (change: (current: Draft) => Draft): void =>
    setDrafts((all) => withDraft(all, conversationId, change));
  const edit = (change: Partial<DraftContent>): void =>
    update((current) => edited(current, change, newIdempotencyKey()));

  async function deliver(sent: Draft): Promise<void> {
    // Marked first, so that a page closed in mid-send finds it marked.
    update((current) => ({ ...current, unsent: true }));
    await sendMessage(api, conversationId, sent, fileOf(sent));
    update((current) => withoutSent(current, sent));
    queue.current = queue.current.map((waiting) => withoutSent(waiting, sent));
    if (sent.picture) files.delete(sent.picture.id);
    onSent();
  }

  const sending = useAction(
    async () => {
      for (let next = queue.current.shift(); next; next = queue.current.shift()) {
        if (isSendable(next)) await deliver(next);
      }
    },
    () => (queue.current = []),
  );

  return {
    draft,
    file: fileOf(draft),
    canSend: isSendable(draft),
    sending: sending.pending,
    error: sending.error,
    edit,
    attach(file) {
      if (draft.picture) files.delete(draft.picture.id);
      const id = newIdempotencyKey();
      if (file) files.set(id, file);
      edit({ picture: file ? { id, name: file.name } : null });
    },
    send() {
      if (!isSendable(draft)) return;
      queue.current.push(draft);
      sending.run();
    },
  };
}
