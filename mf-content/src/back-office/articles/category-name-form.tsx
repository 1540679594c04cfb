import type { ArticleCategory } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi } from '@bouture/shared/runtime';
import { Button, Cluster, Stack, TextField, useForm } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { categoryLabel } from '../../articles/category-name';
import { CATEGORIES_PATH } from './categories';

interface CategoryNameFormProps {
  /** The one to rename; without it, the form creates one. */
  category?: ArticleCategory;
  onSaved: (category: ArticleCategory) => void;
  onCancel?: () => void;
}

export function CategoryNameForm({ category, onSaved, onCancel }: CategoryNameFormProps): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const form = useForm();
  const name = category && categoryLabel(intl, category.name);
  const save = useAction(
    async (typed: string) => {
      const path = category ? (`${CATEGORIES_PATH}/${category.id}` as const) : CATEGORIES_PATH;
      onSaved(await api.post(path, { name: typed }));
      form.clear();
    },
    (error) => form.check({ name: error.errors.name ?? [error.message] }),
  );

  return (
    <form {...form.props((read) => save.run(read('name')))}>
      <Stack $gap={2}>
        <TextField
          {...form.field('name')}
          label={intl.formatMessage({ id: category ? 'categories.newNameOf' : 'categories.name' }, { name })}
          defaultValue={name}
          autoFocus={category !== undefined}
          autoComplete="off"
          readOnly={save.pending}
          required
        />
        <Cluster $gap={2}>
          <Button type="submit" color="green" loading={save.pending}>
            {intl.formatMessage({ id: category ? 'categories.rename' : 'categories.add' })}
          </Button>
          {onCancel && (
            <Button variant="ghost" color="gray" onClick={onCancel}>
              {intl.formatMessage({ id: 'ui.cancel' })}
            </Button>
          )}
        </Cluster>
      </Stack>
    </form>
  );
}
