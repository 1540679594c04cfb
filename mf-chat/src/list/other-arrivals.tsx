import { useRealtime } from '@bouture/shared/runtime';
import type { Conversation } from '@bouture/shared/contract';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Announcer } from '../announcer';
import { nameOf, otherParty } from '../parties';

/** Tells screen readers of the messages that arrive in a conversation other than the open one. */
export function OtherArrivals(props: {
  userId: number;
  openId: number | undefined;
  known: Conversation[];
}): ReactNode {
  const { userId, openId, known } = props;
  const intl = useIntl();
  const [arrival, setArrival] = useState<{ id: number; text: string }>();

  useRealtime('message-creation-channel', {
    'message.created': ({ message, partial }) => {
      if (message.conversation_id === openId || (!partial && message.sender_id === userId)) return;
      const conversation = known.find(({ id }) => id === message.conversation_id);
      const text = conversation
        ? intl.formatMessage(
            { id: 'list.arrivedFrom' },
            { name: nameOf(otherParty(conversation, userId), intl) },
          )
        : intl.formatMessage({ id: 'list.arrived' });
      setArrival({ id: message.id, text });
    },
  });

  return <Announcer id={arrival?.id}>{arrival?.text}</Announcer>;
}
