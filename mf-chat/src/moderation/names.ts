import type { ReportedConversation } from '@bouture/shared/contract';
import type { IntlShape } from 'react-intl';
import { nameOf } from '../parties';

/** The owner is marked as such, since two members can have the same name. */
export function nameIn(
  { creator, receiver }: ReportedConversation,
  memberId: number,
  intl: IntlShape,
): string {
  if (memberId === creator.id) return nameOf(creator, intl);
  return intl.formatMessage({ id: 'reported.owner' }, { name: nameOf(receiver, intl) });
}
