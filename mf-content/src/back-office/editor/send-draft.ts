import type { Update } from '@bouture/shared/data';
import { ApiError, type Api } from '@bouture/shared/runtime';
import { itemPath } from '../../requests';
import type { Editable, Kind } from '../kind';
import type { Draft } from './drafts';
import { draftOf } from './versions';

interface Sending<Item> {
  api: Api;
  kind: Kind<Item>;
  draft: Draft;
  file: File | undefined;
  updateDraft: Update<Draft>;
}

function formOf({ fields: { image, ...texts }, target }: Draft, file: File | undefined): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(texts)) form.set(name, value);
  if (target) form.set('updated_at', target.updated_at);
  if (file) form.set('image', file);
  else if (target && !image) form.set('remove_image', 'true');
  return form;
}

async function create<Item>({ api, kind, draft, file, updateDraft }: Sending<Item>): Promise<Item> {
  // Marked beforehand, since the page may be closed before the answer comes.
  updateDraft((current) => current && { ...current, unconfirmed: true });
  try {
    return await api.post<Item>(kind.path, formOf(draft, file), { idempotencyKey: draft.idempotencyKey });
  } catch (error) {
    const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
    if (refused) updateDraft((current) => current && { ...current, unconfirmed: draft.unconfirmed });
    throw error;
  }
}

/** Creates or edits the item. When it resolves, the server holds all that the draft says. */
export async function sendDraft<Item extends Editable>(sending: Sending<Item>): Promise<void> {
  const { api, kind, draft, file, updateDraft } = sending;
  if (draft.target) {
    await api.post(`${itemPath(kind, draft.target.id)}?_method=PUT`, formOf(draft, file));
    return;
  }
  const created = await create(sending);
  if (!draft.unconfirmed) return;
  // A repeat returns what the first attempt created, which lacks whatever she has typed since.
  const edit = { ...draftOf(kind, created), fields: draft.fields };
  updateDraft((current) => current && { ...edit, fields: current.fields });
  await sendDraft({ ...sending, draft: edit });
}
