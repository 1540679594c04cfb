import type { Conversation, Message } from '@bouture/shared/contract';
import { media, Notice } from '@bouture/shared/ui';
import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Composer, type ComposerHandle } from '../composer/composer';
import { nameOf, otherParty } from '../parties';
import { ThreadView } from '../thread/thread-view';
import { useThread } from '../thread/use-thread';
import { useMarkRead } from '../unread/use-mark-read';
import { ChatHeader } from './chat-header';

const Pane = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
`;

const Closed = styled(Notice)`
  margin: 0 var(--space-3) var(--space-3);
`;

interface Props {
  conversation: Conversation;
  userId: number;
  onRead: (conversation: Conversation) => void;
}

export function Chat({ conversation, userId, onRead }: Props): ReactNode {
  const intl = useIntl();
  const other = otherParty(conversation, userId);
  const otherName = nameOf(other, intl);
  const voices = useMemo(() => ({ userId, otherName }), [userId, otherName]);

  const live = useThread(conversation.id);
  useMarkRead(conversation, live.thread.held === undefined, onRead);

  const title = useRef<HTMLHeadingElement>(null);
  const composer = useRef<ComposerHandle>(null);
  const reply = useCallback((message: Message) => composer.current?.replyTo(message), []);

  // An on-screen keyboard would cover the messages that the member came to read.
  useEffect(() => {
    const hasRoom = !matchMedia(media.mobile).matches && !matchMedia(media.touch).matches;
    if (hasRoom && composer.current) composer.current.focus();
    else title.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Pane>
      <ChatHeader conversation={conversation} otherName={otherName} titleRef={title} />
      <ThreadView live={live} voices={voices} onReply={other.deleted ? undefined : reply} />
      {other.deleted ? (
        <Closed role="note">
          <FormattedMessage id="chat.closed" />
        </Closed>
      ) : (
        // The answer to a send is not shown by itself: with the socket down, others may precede it.
        <Composer ref={composer} conversationId={conversation.id} voices={voices} onSent={live.catchUp} />
      )}
    </Pane>
  );
}
