import type { Message } from '@bouture/shared/contract';
import { useLanguage } from '@bouture/shared/runtime';
import { memo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatInstant } from '../dates';
import { groupByDay } from './group-by-day';
import { MessageBlocks } from './message-blocks';
import type { MessageActions } from './message-item';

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
`;

export const MessageDays = memo(function MessageDays({
  messages,
  ...actions
}: MessageActions & { messages: Message[] }): ReactNode {
  const [language] = useLanguage();
  return groupByDay(messages).map(({ day, items }) => (
    <Day key={day}>
      <h3>{formatInstant(day, 'day', language)}</h3>
      <MessageBlocks messages={items} {...actions} />
    </Day>
  ));
});
