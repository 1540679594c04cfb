import { EmptyState, ErrorState } from '@bouture/shared/ui';
import { css, styled } from 'styled-components';

/** The top row of an area. All have the same height, so that their rules line up. */
export const PaneHeader = styled.div`
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-3);
  height: 4.25rem;
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--color-line);
  background: var(--color-surface);
`;

export const oneLine = css`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

const centred = css`
  margin: auto;
  padding: var(--space-5) var(--space-4);
  background: none;

  > svg {
    background: var(--color-sage);
  }
`;

export const PaneEmpty = styled(EmptyState)`
  ${centred}
`;

export const PaneError = styled(ErrorState)`
  ${centred}

  > svg {
    background: var(--color-terracotta-soft);
  }
`;
