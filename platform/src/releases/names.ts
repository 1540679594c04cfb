import { plainName } from '@bouture/shared/registry';
import { Refusal } from '../refusal';

const MAX_LENGTH = 100;

/** The name under which a preview or a token is kept. */
export function storedName(typed: string, kind: 'preview' | 'token'): string {
  const name = plainName(typed);
  const example = kind === 'preview' ? 'pr-12' : 'ci';
  // An unset variable in a script leaves the name empty, or leaves the next option in its place.
  if (!name || typed.startsWith('--'))
    throw new Refusal(`${JSON.stringify(typed)} cannot name a ${kind}: give a name such as ${example}.`);
  if (name.length > MAX_LENGTH)
    throw new Refusal(`A ${kind}'s name may have ${MAX_LENGTH} characters at most: shorten it.`);
  return name;
}
