import type { Message } from '@bouture/shared/contract';
import { memo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MessageItem, type MessageActions } from './message-item';

/** A prime, so that conversations which take ids in turn get blocks of this size too. */
const USUAL_SIZE = 47;
const USUAL_HEIGHT_REM = 5;

type Props = MessageActions & { messages: Message[] };

/* The browser neither lays out nor paints a block that is off screen, but still searches it and reads it aloud. */
const List = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: 0;
  list-style: none;
  content-visibility: auto;
  overflow-clip-margin: var(--space-2);

  & + & {
    margin-top: var(--space-2);
  }
`;

function isSame(before: Props, after: Props): boolean {
  return (
    before.voices === after.voices &&
    before.onReply === after.onReply &&
    before.messages.length === after.messages.length &&
    before.messages.every((message, index) => message === after.messages[index])
  );
}

const Block = memo(function Block({ messages, ...actions }: Props): ReactNode {
  return (
    <List style={{ containIntrinsicHeight: `auto ${messages.length * USUAL_HEIGHT_REM}rem` }}>
      {messages.map((message) => (
        <MessageItem key={message.id} message={message} {...actions} />
      ))}
    </List>
  );
}, isSame);

/** A message's own id says whether it opens a block, so what is added at one end leaves the other blocks alone. */
export function MessageBlocks({ messages, ...actions }: Props): ReactNode {
  const blocks: Message[][] = [];
  for (const message of messages) {
    if (blocks.length === 0 || message.id % USUAL_SIZE === 0) blocks.push([]);
    blocks.at(-1)?.push(message);
  }
  return blocks.map((block) => <Block key={block[0]?.id} messages={block} {...actions} />);
}
