import type { Update } from '@bouture/shared/data';
import { useSession, useSlice, type Slice } from '@bouture/shared/runtime';
import type { Collection } from '../../requests';
import type { Fields } from '../kind';

export interface Draft {
  fields: Fields;
  /** What the fields were when editing began. */
  base: Fields;
  /** The version being edited; none for a new item. */
  target?: { id: number; updated_at: string };
  idempotencyKey: string;
  /** A request to create it got no clear answer, and so may have succeeded. */
  unconfirmed?: boolean;
}

/** By the id in the editor's address. */
type Drafts = Record<string, Draft>;

/** By moderator and kind. Not private, because a private slice is erased when a session expires. */
const DRAFTS: Slice<Record<string, Drafts>> = {
  name: 'content-drafts',
  version: 1,
  initial: {},
  durable: true,
};

function withEntry<T>(entries: Record<string, T>, key: string, value: T | undefined): Record<string, T> {
  const others = Object.entries(entries).filter(([other]) => other !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}

function useShelfName({ path }: Collection): string {
  return `${useSession().user?.id ?? ''}${path}`;
}

export function useDrafts(collection: Collection): Drafts {
  const [shelves] = useSlice(DRAFTS);
  return shelves[useShelfName(collection)] ?? {};
}

export function useDraft(collection: Collection, id: string): [Draft | undefined, Update<Draft>] {
  const [shelves, setShelves] = useSlice(DRAFTS);
  const name = useShelfName(collection);
  const update: Update<Draft> = (change) =>
    setShelves((all) => {
      const drafts = withEntry(all[name] ?? {}, id, change(all[name]?.[id]));
      return withEntry(all, name, Object.keys(drafts).length > 0 ? drafts : undefined);
    });
  return [shelves[name]?.[id], update];
}
