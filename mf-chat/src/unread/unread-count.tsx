import { VisuallyHidden } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const LARGEST_SHOWN = 99;

const Pill = styled.span`
  position: relative;
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: 1.5rem;
  height: 1.5rem;
  padding-inline: var(--space-2);
  border-radius: var(--radius-full);
  background: var(--color-terracotta);
  color: var(--color-surface);
  font-size: var(--text-xs);
  font-weight: 650;
  white-space: nowrap;
  /* Cuts off the underline of the link around it. */
  overflow: hidden;
`;

export function UnreadCount({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Pill>
      <span aria-hidden>{count > LARGEST_SHOWN ? `${LARGEST_SHOWN}+` : count}</span>
      <VisuallyHidden>
        <FormattedMessage id="unread.count" values={{ count }} />
      </VisuallyHidden>
    </Pill>
  );
}
