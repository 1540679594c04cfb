import type { Message } from '@bouture/shared/contract';
import { excerpt } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const Frame = styled.blockquote`
  min-width: 0;
  padding: var(--space-1) var(--space-3);
  border-left: 3px solid var(--color-terracotta);
  border-radius: var(--radius-sm);
  background: var(--color-paper-deep);
  color: var(--color-ink-soft);
  font-size: var(--text-xs);

  b {
    color: var(--color-terracotta-deep);
    font-weight: 650;
  }
`;

/** A message without text is a picture. */
export function Quote({ author, content }: { author: string } & Pick<Message, 'content'>): ReactNode {
  return (
    <Frame>
      <b>{author}</b>
      <p dir="auto">{content ? excerpt(content) : <FormattedMessage id="message.picture" />}</p>
    </Frame>
  );
}
