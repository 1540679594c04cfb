import type { ArticleCategory } from '@bouture/shared/contract';
import { CardMeta, Dialog, ErrorState, Skeleton, Stack } from '@bouture/shared/ui';
import { useRef, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { ARTICLES } from '../../requests';
import { useForgetLists } from '../caches';
import { useCategories } from './categories';
import { CategoryNameForm } from './category-name-form';
import { CategoryRow } from './category-row';

const Rows = styled.ul`
  padding: 0;
  list-style: none;

  li {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--color-line);
  }
`;

export function CategoriesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { formatMessage } = useIntl();
  const forgetLists = useForgetLists(ARTICLES);
  const { data, error, retry, update } = useCategories();
  const rows = useRef<HTMLUListElement>(null);

  /** Shows the change at once, and fetches again in case an older answer is on its way. */
  function replace(id: number, ...by: ArticleCategory[]): void {
    update((current = data) => current && [...current.filter((other) => other.id !== id), ...by]);
    retry();
  }

  return (
    <Dialog
      title={formatMessage({ id: 'categories.title' })}
      size="sm"
      closeOnBackdrop={false}
      onClose={onClose}
    >
      <Stack>
        <CardMeta>{formatMessage({ id: 'categories.hint' })}</CardMeta>
        {!data &&
          (error ? <ErrorState message={error.message} onRetry={retry} /> : <Skeleton height="22rem" />)}
        {data?.length === 0 && <p>{formatMessage({ id: 'categories.none' })}</p>}
        <Rows ref={rows} tabIndex={-1}>
          {data?.map((category) => (
            <li key={category.id}>
              <CategoryRow
                category={category}
                onRenamed={(renamed) => {
                  forgetLists();
                  replace(renamed.id, renamed);
                }}
                onDeleted={() => {
                  rows.current?.focus();
                  replace(category.id);
                }}
              />
            </li>
          ))}
        </Rows>
        <CategoryNameForm onSaved={(created) => replace(created.id, created)} />
      </Stack>
    </Dialog>
  );
}
