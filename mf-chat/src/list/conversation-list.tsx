import type { Conversation } from '@bouture/shared/contract';
import type { PagedList } from '@bouture/shared/data';
import { Button, ButtonLink, media, VisuallyHidden } from '@bouture/shared/ui';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';
import { PaneEmpty, PaneError, PaneHeader } from '../pane';
import { BlockedMembers } from '../safety/blocked-members';
import { ConversationRow, RowSkeleton } from './conversation-row';

const SKELETON_ROWS = 5;

const Pane = styled.section`
  display: flex;
  flex: none;
  flex-direction: column;
  width: 100%;
  background: var(--color-surface);

  h1 {
    flex: 1;
    white-space: nowrap;
    font-size: var(--text-xl);
  }

  @media ${media.tablet} {
    width: clamp(14rem, 28%, 21rem);
    border-right: 1px solid var(--color-line);
  }
`;

const Scroller = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-2);
  overflow-y: auto;
  scrollbar-width: thin;

  > * {
    flex: none;
  }
  && > div > p:first-of-type {
    font-size: var(--text-lg);
  }
  ul {
    padding: 0;
    list-style: none;
  }
`;

interface Props {
  list: PagedList<Conversation>;
  userId: number;
  openId: number | undefined;
}

function Rows({ list, userId, openId }: Props): ReactNode {
  // A failed load empties the list.
  if (list.error) {
    return (
      <PaneError
        title={<FormattedMessage id="list.failed" />}
        message={list.error.message}
        onRetry={list.retry}
      />
    );
  }
  if (!list.items) {
    return (
      <div aria-busy>
        <VisuallyHidden>
          <FormattedMessage id="ui.loading" />
        </VisuallyHidden>
        {Array.from({ length: SKELETON_ROWS }, (_, index) => (
          <RowSkeleton key={index} />
        ))}
      </div>
    );
  }
  if (list.items.length === 0) {
    return (
      <PaneEmpty
        title={<FormattedMessage id="list.empty.title" />}
        description={<FormattedMessage id="list.empty.description" />}
        action={
          <ButtonLink to="/announcements" color="green">
            <FormattedMessage id="list.empty.browse" />
          </ButtonLink>
        }
      />
    );
  }
  return (
    <>
      <ul>
        {list.items.map((item) => (
          <ConversationRow key={item.id} conversation={item} userId={userId} isOpen={item.id === openId} />
        ))}
      </ul>
      {list.hasMore && (
        <Button variant="outline" color="green" loading={list.loadingMore} onClick={list.loadMore}>
          <FormattedMessage id="ui.loadMore" />
        </Button>
      )}
    </>
  );
}

export function ConversationList({ hidden, ...props }: Props & { hidden: boolean }): ReactNode {
  const { openId } = props;
  const titleId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const lastOpenId = useRef(openId);

  // Closing a chat removes what had the focus: it goes back to that chat's row.
  useEffect(() => {
    const closedId = openId === undefined ? lastOpenId.current : undefined;
    lastOpenId.current = openId;
    if (closedId) scroller.current?.querySelector<HTMLElement>(`[data-id="${closedId}"]`)?.focus();
  }, [openId]);

  return (
    <Pane aria-labelledby={titleId} hidden={hidden}>
      <PaneHeader>
        <h1 id={titleId}>
          <FormattedMessage id="list.title" />
        </h1>
        <BlockedMembers onUnblocked={props.list.retry} />
      </PaneHeader>
      <Scroller ref={scroller}>
        <Rows {...props} />
      </Scroller>
    </Pane>
  );
}
