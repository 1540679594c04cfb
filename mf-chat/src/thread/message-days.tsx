import type { Message } from '@bouture/shared/contract';
import { useLanguage } from '@bouture/shared/runtime';
import { memo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatInstant } from '../dates';
import { groupByDay } from './group-by-day';
import { MessageItem, type MessageActions } from './message-item';

const Day = styled.div`
  h3 {
    margin-block: var(--space-4) var(--space-3);
    color: var(--color-ink-soft);
    font: 600 var(--text-xs) var(--font-body);
    letter-spacing: 0;
    text-align: center;

    &::first-letter {
      text-transform: uppercase;
    }
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
`;

export const MessageDays = memo(function MessageDays({
  messages,
  ...actions
}: MessageActions & { messages: Message[] }): ReactNode {
  const [language] = useLanguage();
  return groupByDay(messages).map(({ day, items }) => (
    <Day key={day}>
      <h3>{formatInstant(day, 'day', language)}</h3>
      <ol>
        {items.map((message) => (
          <MessageItem key={message.id} message={message} {...actions} />
        ))}
      </ol>
    </Day>
  ));
});
