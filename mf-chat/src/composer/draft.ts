import type { Message } from '@bouture/shared/contract';
import type { Slice } from '@bouture/shared/runtime';

/** Members' browsers hold drafts in this form: add optional fields, and never change these. */
export interface Draft {
  text: string;
  replyTo: Pick<Message, 'id' | 'sender_id' | 'content'> | null;
  /** Names a file that only the tab which chose it holds. */
  picture: { id: string; name: string } | null;
  /** The Idempotency-Key of exactly this content. */
  key: string;
  /** A send has begun and has not been confirmed. */
  unsent: boolean;
}

export type DraftContent = Pick<Draft, 'text' | 'replyTo' | 'picture'>;

/** By conversation id. */
export type Drafts = Partial<Record<string, Draft>>;

export const draftsSlice: Slice<Drafts> = {
  name: 'drafts',
  version: 1,
  initial: {},
  private: true,
  durable: true,
};

export const BLANK: Draft = { text: '', replyTo: null, picture: null, key: '', unsent: false };

function isSame(a: DraftContent, b: DraftContent): boolean {
  return a.text === b.text && a.replyTo?.id === b.replyTo?.id && a.picture?.id === b.picture?.id;
}

/** Other content is another message, so it takes the new key. */
export function edited(draft: Draft, change: Partial<DraftContent>, key: string): Draft {
  const next = { ...draft, ...change };
  return isSame(next, draft) ? draft : { ...next, key };
}

/** What was added to a draft while `sent` was on its way. */
export function withoutSent(draft: Draft, sent: Draft): Draft {
  if (draft.key === sent.key) return BLANK;
  return {
    text: draft.text.startsWith(sent.text) ? draft.text.slice(sent.text.length) : draft.text,
    replyTo: draft.replyTo?.id === sent.replyTo?.id ? null : draft.replyTo,
    picture: draft.picture?.id === sent.picture?.id ? null : draft.picture,
    key: draft.key,
    unsent: false,
  };
}

/** Blank drafts are not kept. */
export function withDraft(drafts: Drafts, conversationId: number, change: (draft: Draft) => Draft): Drafts {
  const { [conversationId]: current = BLANK, ...others } = drafts;
  const next = change(current);
  return isSame(next, BLANK) ? others : { ...others, [conversationId]: next };
}
