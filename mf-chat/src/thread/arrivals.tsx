import type { Message } from '@bouture/shared/contract';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Announcer } from '../announcer';
import type { Voices } from '../parties';

/** Reads out the other party's new message, or counts them when several come at once. */
export function Arrivals({ arrived, voices }: { arrived: Message[]; voices: Voices }): ReactNode {
  const { formatMessage } = useIntl();
  const theirs = arrived.filter(({ sender_id }) => sender_id !== voices.userId);
  const last = theirs.at(-1);
  const picture = last?.image_url && formatMessage({ id: 'message.picture' });
  const text = [picture, last?.content].filter(Boolean).join(', ');

  return (
    <Announcer id={last?.id}>
      {formatMessage({ id: 'thread.arrived' }, { count: theirs.length, name: voices.otherName, text })}
    </Announcer>
  );
}
