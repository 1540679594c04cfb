import type { Conversation, Message } from '@bouture/shared/contract';
import { useSite } from '@bouture/shared/runtime';
import { media, Notice } from '@bouture/shared/ui';
import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Composer, type ComposerHandle } from '../composer/composer';
import { OutgoingList } from '../outbox/outgoing-list';
import { useQueue } from '../outbox/use-queue';
import { nameOf, otherParty } from '../parties';
import { BlockedNotice } from '../safety/blocked-notice';
import { SafetyButton } from '../safety/safety-button';
import { ThreadView } from '../thread/thread-view';
import { useThread } from '../thread/use-thread';
import { useMarkRead } from '../unread/use-mark-read';
import { ChatHeader } from './chat-header';
import { Thanks } from './thanks';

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
  onChange: (conversation: Conversation) => void;
}

export function Chat({ conversation, userId, onChange }: Props): ReactNode {
  const intl = useIntl();
  const site = useSite();
  const other = otherParty(conversation, userId);
  const otherName = nameOf(other, intl);
  const otherHasLeft = other.deleted;
  const voices = useMemo(() => ({ userId, otherName, otherHasLeft }), [userId, otherName, otherHasLeft]);
  const canWrite = !otherHasLeft && !conversation.blocked;
  const onBlockChange = (blocked: boolean): void => onChange({ ...conversation, blocked });

  const live = useThread(conversation.id);
  const queue = useQueue(conversation.id, live);
  useMarkRead(conversation, live.thread.held === undefined, onChange);

  const title = useRef<HTMLHeadingElement>(null);
  const composer = useRef<ComposerHandle>(null);
  const reply = useCallback((message: Message) => composer.current?.replyTo(message), []);

  const isOpening = useRef(true);
  useEffect(() => {
    // The composer and the notice replace each other, and may take the focus along.
    if (!isOpening.current && document.activeElement !== document.body) return;
    isOpening.current = false;
    // An on-screen keyboard would cover the messages that the member came to read.
    const hasRoom = !matchMedia(media.mobile).matches && !matchMedia(media.touch).matches;
    if (hasRoom && composer.current) composer.current.focus();
    else title.current?.focus({ preventScroll: true });
  }, [canWrite]);

  return (
    <Pane>
      <ChatHeader conversation={conversation} otherName={otherName} titleRef={title}>
        <SafetyButton conversation={conversation} other={other} onBlockChange={onBlockChange} />
      </ChatHeader>
      <ThreadView
        live={live}
        voices={voices}
        onReply={canWrite ? reply : undefined}
        lastPending={queue.at(-1)?.[0]}
      >
        <OutgoingList
          queue={queue}
          voices={voices}
          onEdit={canWrite ? (message) => composer.current?.takeBack(message) : undefined}
          onStored={live.catchUp}
          onAct={() => (composer.current ?? title.current)?.focus()}
        />
      </ThreadView>
      {(conversation.announce.availability === 'given' || conversation.announce.deleted) && (
        <Thanks conversation={conversation} other={other} />
      )}
      {otherHasLeft && (
        <Closed role="note">
          <FormattedMessage id="chat.closed" values={{ site: site.name }} />
        </Closed>
      )}
      {conversation.blocked && <BlockedNotice member={other} onBlockChange={onBlockChange} />}
      {canWrite && <Composer ref={composer} conversationId={conversation.id} voices={voices} />}
    </Pane>
  );
}
