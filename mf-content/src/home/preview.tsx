import type { PagedList } from '@bouture/shared/data';
import { EmptyState, ErrorState } from '@bouture/shared/ui';
import { Fragment, type ComponentType, type ReactElement, type ReactNode } from 'react';

/** How many items each section of the home page shows. The route's `prefetch` repeats it. */
export const PREVIEW_SIZE = 4;

export function placeholders(skeleton: ReactNode): ReactElement[] {
  return Array.from({ length: PREVIEW_SIZE }, (_, index) => <Fragment key={index}>{skeleton}</Fragment>);
}

interface PreviewProps<T> {
  list: PagedList<T>;
  /** The `ul` that lays the items out. */
  Layout: ComponentType<{ children: ReactNode; 'aria-hidden'?: boolean }>;
  skeleton: ReactNode;
  empty: string;
  children: (item: T, index: number) => ReactNode;
}

/** The first items of a list, in a layout of the section's own. */
export function Preview<T extends { id: number }>({
  list,
  Layout,
  skeleton,
  empty,
  children,
}: PreviewProps<T>): ReactElement {
  if (list.items?.length) {
    return (
      <Layout>
        {list.items.map((item, index) => (
          <li key={item.id}>{children(item, index)}</li>
        ))}
      </Layout>
    );
  }
  if (list.error) return <ErrorState message={list.error.message} onRetry={list.retry} />;
  if (list.items) return <EmptyState title={empty} />;
  return <Layout aria-hidden>{placeholders(<li>{skeleton}</li>)}</Layout>;
}
