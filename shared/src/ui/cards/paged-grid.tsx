import type { PagedList } from '@bouture/shared/data';
import { useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Button } from '../buttons/button';
import { focusIsLost } from '../buttons/focus-is-lost';
import { ErrorState } from '../status/error-state';
import { Notice } from '../status/notice';
import { VisuallyHidden } from '../text/visually-hidden';
import { CardGrid, type CardGridProps } from './card-grid';
import { CardSkeleton } from './card-skeleton';

const Foot = styled.div`
  display: grid;
  justify-items: center;
  gap: var(--space-4);
  margin-top: var(--space-7);
`;

const Correction = styled(Notice)`
  margin-bottom: var(--space-5);
`;

function focusCell(frame: HTMLElement | null, index: number): void {
  const cells = [...(frame?.querySelectorAll<HTMLElement>('[role=listitem]') ?? [])];
  (cells[index] ?? cells.at(-1) ?? frame)?.focus({ preventScroll: true });
}

interface PagedGridProps<T> {
  list: PagedList<T>;
  empty: ReactNode;
  columns?: CardGridProps['columns'];
  /** Shows at most this many items, with no load-more button and no announcement: a section's preview. */
  limit?: number;
  skeleton?: ReactNode;
  skeletonCount?: number;
  children: (item: T, index: number) => ReactNode;
}

export function PagedGrid<T extends { id: string | number; corrected_q?: string | undefined }>({
  list,
  empty,
  columns,
  limit,
  skeleton = <CardSkeleton />,
  skeletonCount = limit ?? 6,
  children,
}: PagedGridProps<T>): ReactElement {
  const intl = useIntl();
  const { loading, loadingMore = loading, error } = list;
  const items = list.items?.slice(0, limit);
  const paged = limit === undefined;
  const count = items?.length ?? 0;
  const corrected = items?.[0]?.corrected_q;

  const frame = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const countWhenAsked = useRef<number>(undefined);

  // The visitor who asks for more goes on from the first new card, whether or not the button is still there.
  useEffect(() => {
    const from = countWhenAsked.current;
    if (from === undefined || loading) return;
    const lost = focusIsLost();
    if (count <= from && !lost) return;
    countWhenAsked.current = undefined;
    if (!lost && document.activeElement !== button.current) return;
    focusCell(frame.current, from);
  }, [count, loading, error, list.hasMore]);

  // A card that leaves with the focus hands it to the one that takes its place.
  const focused = useRef<{ cell: Element; index: number }>(undefined);
  useLayoutEffect(() => {
    const last = focused.current;
    if (!last || last.cell.isConnected) return;
    focused.current = undefined;
    if (focusIsLost()) focusCell(frame.current, last.index);
  }, [count]);

  function expectMore(): void {
    countWhenAsked.current = count;
  }

  function ask(): void {
    expectMore();
    if (error) list.retry();
    else list.loadMore();
  }

  function body(): ReactNode {
    if (items?.length) {
      return (
        <CardGrid columns={columns} role="list">
          {items.map((item, index) => (
            <div
              key={item.id}
              role="listitem"
              tabIndex={-1}
              onFocus={({ currentTarget }) => {
                focused.current = { cell: currentTarget, index };
              }}
            >
              {children(item, index)}
            </div>
          ))}
        </CardGrid>
      );
    }
    if (error && !loading) return <ErrorState message={error.message} onRetry={ask} />;
    // The empty state's own button, such as one that resets filters, leaves when results come.
    if (items && !error && !list.hasMore) return <div onClickCapture={expectMore}>{empty}</div>;
    // The key keeps a cell whose index is an item's id from being reused, and jumping to that item's place.
    return (
      <CardGrid key="skeletons" columns={columns} aria-hidden>
        {Array.from({ length: skeletonCount }, (_, index) => (
          <div key={index}>{skeleton}</div>
        ))}
      </CardGrid>
    );
  }

  let status = '';
  if (loading) status = intl.formatMessage({ id: 'ui.loading' });
  else if (items && !error) status = intl.formatMessage({ id: 'ui.results' }, { count });

  return (
    <div ref={frame} tabIndex={-1}>
      {paged && <VisuallyHidden role="status">{status}</VisuallyHidden>}
      {corrected && <Correction>{intl.formatMessage({ id: 'ui.corrected' }, { q: corrected })}</Correction>}
      {body()}
      {paged && count > 0 && (list.hasMore || error) && (
        <Foot>
          {error && <Notice tone="error">{error.message}</Notice>}
          <Button ref={button} variant="outline" color="green" size="lg" loading={loadingMore} onClick={ask}>
            {error ? intl.formatMessage({ id: 'ui.retry' }) : intl.formatMessage({ id: 'ui.loadMore' })}
          </Button>
        </Foot>
      )}
    </div>
  );
}
