import type { Conversation } from '@bouture/shared/contract';
import { useId, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';
import { PaneHeader } from '../pane';
import { PlantDetails } from './plant-details';

const Pane = styled.div`
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(11.5rem, 23%, 18rem);
  border-left: 1px solid var(--color-line);
  background: var(--color-surface);

  h2 {
    font-size: var(--text-lg);
  }
`;

const Scroller = styled.section`
  flex: 1;
  padding: var(--space-4);
  overflow-y: auto;
  scrollbar-width: thin;

  &:focus-visible {
    outline-offset: -2px;
  }
`;

export function DetailsPanel({ conversation }: { conversation: Conversation }): ReactNode {
  const titleId = useId();
  return (
    <Pane>
      <PaneHeader>
        <h2 id={titleId}>
          <FormattedMessage id="details.title" />
        </h2>
      </PaneHeader>
      <Scroller aria-labelledby={titleId} tabIndex={0}>
        <PlantDetails conversation={conversation} />
      </Scroller>
    </Pane>
  );
}
