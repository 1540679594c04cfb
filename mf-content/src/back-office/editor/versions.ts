import { newIdempotencyKey } from '@bouture/shared/data';
import type { Editable, FieldName, Fields, Kind } from '../kind';
import type { Draft } from './drafts';

export function changedNames(before: Fields, after: Fields): FieldName[] {
  return (Object.keys(after) as FieldName[]).filter((name) => before[name] !== after[name]);
}

/** A draft in which nothing has been typed yet. */
export function draftOf<Item extends Editable>(kind: Kind<Item>, item?: Item): Draft {
  const fields = item ? kind.fieldsOf(item) : kind.blank;
  const target = item && { id: item.id, updated_at: item.updated_at };
  return { fields, base: fields, target, idempotencyKey: newIdempotencyKey() };
}

/** The fields that both sides changed, each in its own way, as the newer version has them. */
export function clashes(mine: Draft, newer: Draft): [FieldName, string][] {
  const theirs = changedNames(mine.base, newer.fields);
  return changedNames(mine.base, mine.fields)
    .filter((name) => theirs.includes(name) && mine.fields[name]?.trim() !== newer.fields[name])
    .map((name) => [name, newer.fields[name] ?? '']);
}

/** The newer version, with the fields that she changed as she has them. */
export function merge(mine: Draft, newer: Draft): Draft {
  const fields = { ...newer.fields };
  for (const name of changedNames(mine.base, mine.fields)) fields[name] = mine.fields[name];
  return { ...newer, fields };
}
