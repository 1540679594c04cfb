import { renderUi } from '@bouture/platform/testing';
import { expect, jest, test } from '@jest/globals';
import type { PagedList } from '@bouture/shared/data';
import type { ApiError } from '@bouture/shared/runtime';
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { PagedGrid } from './paged-grid';

type List = PagedList<{ id: number }>;
const plants = (count: number) => Array.from({ length: count }, (_, index) => ({ id: index + 1 }));
const error = { message: 'No connection' } as ApiError;

/** A grid whose requests stay on their way until the test answers them. */
function renderGrid(initial: Partial<List>, limit?: number) {
  let change: (next: Partial<List>) => void;
  const start = () => change({ loading: true, error: undefined });
  const [loadMore, retry] = [jest.fn(start), jest.fn(start)];
  function Grid() {
    const [list, setList] = useState<List>({
      items: undefined,
      loading: false,
      error: undefined,
      hasMore: false,
      loadMore,
      retry,
      ...initial,
    });
    change = (next) => setList({ ...list, ...next });
    return (
      <>
        <input aria-label="Search" />
        <PagedGrid list={list} limit={limit} empty={<button onClick={start}>Reset</button>}>
          {({ id }) => `Plant ${id}`}
        </PagedGrid>
      </>
    );
  }
  renderUi(<Grid />, { language: 'en' });
  return { retry, answer: (next: Partial<List>) => act(() => change({ loading: false, ...next })) };
}

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

test('a visitor hears that the list is loading, then how many results it shows', () => {
  const { answer } = renderGrid({ loading: true });
  const status = screen.getByRole('status');
  expect(status).toHaveTextContent('Loading…');
  expect(screen.queryByText('Reset')).toBeNull();

  answer({ items: plants(2) });
  expect(status).toHaveTextContent('2 results shown');
  expect(screen.queryByRole('button')).toBeNull();
});

test('a visitor sees no placeholder jump to the place of a card', () => {
  const { answer } = renderGrid({ loading: true });
  const placeholders = [...document.querySelectorAll('[aria-hidden] > div')];
  expect(placeholders).not.toHaveLength(0);

  answer({ items: plants(4).reverse() });
  expect(placeholders.filter((cell) => cell.isConnected)).toEqual([]);
});

test('a visitor who loads the last page goes on from its first card', async () => {
  const { answer } = renderGrid({ items: plants(2), hasMore: true });
  await press('Load more');
  answer({ items: plants(4), hasMore: false });

  expect(screen.getByText('Plant 3')).toHaveFocus();
});

test('a visitor can ask for more while the cards are refreshed, but not twice', () => {
  const { answer } = renderGrid({ items: plants(2), hasMore: true, loading: true, loadingMore: false });
  const more = screen.getByRole('button', { name: 'Load more' });
  expect(more).toBeEnabled();

  for (const loadingMore of [true, undefined]) {
    answer({ loading: true, loadingMore });
    expect(more).toBeDisabled();
  }
});

test('a visitor who has moved on while a page loads keeps her place', async () => {
  const { answer } = renderGrid({ items: plants(2), hasMore: true });
  await press('Load more');
  await userEvent.click(screen.getByLabelText('Search'));
  answer({ items: plants(4) });

  expect(screen.getByLabelText('Search')).toHaveFocus();
});

test('a visitor keeps her cards when the next page fails, and can try again', async () => {
  const { answer, retry } = renderGrid({ items: plants(2), hasMore: true });
  await press('Load more');
  answer({ error });
  expect(screen.getByRole('alert')).toHaveTextContent('No connection');
  expect(screen.getAllByRole('listitem')).toHaveLength(2);

  await press('Try Again');
  expect(retry).toHaveBeenCalledTimes(1);
});

test('a visitor whose list fails reads why, tries again and lands on the first card', async () => {
  const { answer } = renderGrid({ error });
  expect(screen.getByRole('alert')).toHaveTextContent('No connection');
  await press('Try Again');
  answer({ items: plants(2) });

  expect(screen.getByText('Plant 1')).toHaveFocus();
});

test('a visitor who resets an empty search lands on the first card', async () => {
  const { answer } = renderGrid({ items: [] });
  await press('Reset');
  answer({ items: plants(2) });

  expect(screen.getByText('Plant 1')).toHaveFocus();
});

test('a visitor sees four cards in a preview, and no way to load more', () => {
  renderGrid({ items: plants(6), hasMore: true }, 4);
  expect(screen.getAllByRole('listitem')).toHaveLength(4);
  expect(screen.queryByRole('button')).toBeNull();
});
