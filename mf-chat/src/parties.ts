import type { Conversation, Message } from '@bouture/shared/contract';
import type { IntlShape } from 'react-intl';

export type Party = Conversation['creator'];

export function otherParty({ creator, receiver }: Conversation, userId: number): Party {
  return creator.id === userId ? receiver : creator;
}

export function nameOf(party: Party, intl: IntlShape): string {
  return party.deleted ? intl.formatMessage({ id: 'party.former' }) : party.name;
}

/** The two people of a chat, as its reader knows them. */
export interface Voices {
  userId: number;
  /** For a reader who is neither of the two, and to whom nobody is "You". */
  userName?: string;
  otherName: string;
  otherHasLeft: boolean;
}

export function authorOf({ sender_id }: Pick<Message, 'sender_id'>, voices: Voices, intl: IntlShape): string {
  if (sender_id !== voices.userId) return voices.otherName;
  return voices.userName ?? intl.formatMessage({ id: 'party.you' });
}
