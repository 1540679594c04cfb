import type { Conversation, Message } from '@bouture/shared/contract';
import type { IntlShape } from 'react-intl';

type Party = Conversation['creator'];

export function otherParty({ creator, receiver }: Conversation, userId: number): Party {
  return creator.id === userId ? receiver : creator;
}

export function nameOf(party: Party, intl: IntlShape): string {
  return party.deleted ? intl.formatMessage({ id: 'party.former' }) : party.name;
}

/** The two people of a chat, as its reader knows them. */
export interface Voices {
  userId: number;
  otherName: string;
}

export function authorOf({ sender_id }: Pick<Message, 'sender_id'>, voices: Voices, intl: IntlShape): string {
  return sender_id === voices.userId ? intl.formatMessage({ id: 'party.you' }) : voices.otherName;
}
